package dev.sillok.server.viewer;

import static java.util.stream.Collectors.toSet;

import dev.sillok.gates.Item;
import dev.sillok.gates.Review;
import dev.sillok.report.ClaimResult;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * How a draft's review differs from the last one's.
 *
 * @param mended what needed attention then, and is now supported, reworded or gone
 * @param added what needs it now, and did not then
 * @param remaining how many need it as they did
 */
record Changes(String earlier, List<Item> mended, List<Item> added, int remaining) {
    static Changes between(Review before, Review after) {
        List<Item> added = onlyIn(after.open(), before.open().stream());
        return new Changes(
                before.report().run(),
                onlyIn(before.open(), after.items()),
                added,
                after.open().size() - added.size());
    }

    private static List<Item> onlyIn(List<Item> items, Stream<Item> others) {
        Set<String> known = others.map(Changes::wording).collect(toSet());
        return items.stream().filter(item -> !known.contains(wording(item))).toList();
    }

    /** Ids and lines move as a draft is edited, so an item is known by its words. */
    static String wording(Item item) {
        ClaimResult claim = item.claim();
        return claim == null ? item.lead().text() : claim.text();
    }
}
