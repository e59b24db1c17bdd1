package dev.sillok.text.sentences;

import static java.util.Objects.requireNonNull;

import dev.sillok.text.HeadingDate;
import dev.sillok.text.Tidy;
import dev.sillok.text.blocks.Block;
import dev.sillok.text.blocks.Block.Kind;
import dev.sillok.text.blocks.Outline;
import dev.sillok.text.blocks.Wording;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the headings that divide a text by time. One date alone is only a byline, so it takes two that differ. */
final class DatedHeadings {
    /** Under any marked heading, and over any other that is not marked. */
    static final int UNMARKED = Outline.UNMARKED - 1;

    private static final int LONGEST = 50;

    /** A time of day, a handle or a copyright sign marks when something was written, and not what it is about. */
    private static final Pattern BYLINE =
            Pattern.compile(":.|[©@|]|^(?:[—(]|(?:By|Posted|Published|Updated|Written|Issued)\\b)");

    private DatedHeadings() {}

    /** The level of each, by the index of its block. */
    static Map<Integer, Integer> of(List<Block> blocks) {
        var levels = new HashMap<Integer, Integer>();
        var series = new HashMap<Integer, String>();
        var periods = new HashMap<String, Set<HeadingDate>>();
        boolean hasHeadings = blocks.stream()
                .filter(block -> block.level() > 0 && block.level() < UNMARKED)
                .skip(1)
                .findAny()
                .isPresent();
        for (int i = 0; i + 1 < blocks.size(); i++) {
            Block block = blocks.get(i);
            boolean marked = block.kind() == Kind.HEADING;
            Optional<HeadingDate> period = Wording.hasFigure(block.text()) && (marked || standsAlone(block))
                    ? HeadingDate.of(Tidy.of(block.text()))
                    : Optional.empty();
            if (period.isPresent() && (marked || (!Wording.isClause(block.text()) && isContent(blocks.get(i + 1))))) {
                // Where a text marks its headings, a bare date is a byline, and other dated lines are menus unless they
                // are worded alike.
                boolean doubtful = hasHeadings && !marked;
                if (!doubtful || period.get().day() == 0) {
                    levels.put(i, marked ? Math.min(block.level(), UNMARKED) : UNMARKED);
                    series.put(i, doubtful ? block.text().replaceAll("\\d", "0") : String.valueOf(levels.get(i)));
                    periods.computeIfAbsent(series.get(i), unused -> new HashSet<>())
                            .add(period.get());
                }
            }
        }
        levels.keySet()
                .removeIf(
                        index -> requireNonNull(periods.get(series.get(index))).size() < 2);
        return levels;
    }

    private static boolean standsAlone(Block block) {
        return block.text().length() <= LONGEST
                && !Wording.endsLikeSentence(block.text())
                && block.kind() == Kind.PARAGRAPH
                && !BYLINE.matcher(block.text()).find();
    }

    /** In a list of dates, such as a blog's archive, no date heads the next. */
    private static boolean isContent(Block block) {
        return block.kind() != Kind.HEADING
                && !(standsAlone(block) && HeadingDate.of(Tidy.of(block.text())).isPresent());
    }
}
