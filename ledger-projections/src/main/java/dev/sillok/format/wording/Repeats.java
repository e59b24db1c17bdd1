package dev.sillok.format.wording;

import static java.util.stream.Collectors.joining;

import dev.sillok.gates.Item;
import dev.sillok.report.ClaimResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;

/** One source that was not read can leave hundreds of sentences unchecked. A few of them show the cause, and the rest are named. */
final class Repeats {
    private static final int SHOWN = 3;

    private Repeats() {}

    /** The items in their order, with one entry for all those that would only repeat another. */
    static List<ItemText> folded(List<Item> items, ItemText.Writer writer) {
        var seen = new HashMap<List<String>, Integer>();
        var shown = new ArrayList<ItemText>();
        var repeats = new ArrayList<ClaimResult>();
        int after = 0;
        for (Item item : items) {
            ClaimResult claim = item.claim();
            if (claim == null || claim.checked() || seen.merge(writer.cause(item), 1, Integer::sum) <= SHOWN) {
                shown.add(writer.of(item));
            } else {
                repeats.add(claim);
            }
            after = claim != null && !claim.checked() ? shown.size() : after;
        }
        if (!repeats.isEmpty()) {
            shown.add(
                    after,
                    new ItemText(
                            Phrases.label(repeats.get(0)),
                            repeats.size() + " more, for the same reasons; `--all` shows each",
                            repeats.stream().map(ClaimResult::id).collect(joining(", ")),
                            List.of()));
        }
        return shown;
    }
}
