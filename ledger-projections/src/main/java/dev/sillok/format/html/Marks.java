package dev.sillok.format.html;

import static java.util.Objects.requireNonNullElse;

import dev.sillok.record.manuscript.Place;
import dev.sillok.report.ManuscriptResult;
import dev.sillok.report.output.Show;
import dev.sillok.snapshot.CodePoints;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts the words of a manuscript where its claims and its skipped parts begin and end. */
final class Marks {
    /**
     * Words in one style.
     *
     * @param at where they stand in the manuscript, in UTF-16 units
     */
    record Run(int at, String text, Style style) {
        private static final Pattern ESCAPE = Pattern.compile("\\\\\\p{Punct}|&#?\\w{1,32};");

        Run part(int from, int to) {
            return new Run(at + from, text.substring(from, to), style);
        }

        /** Words whose escapes and entities have been read, cut at each of those so that the rest keep their places. */
        static List<Run> aligned(int at, String written, String read, Style style) {
            var runs = new ArrayList<Run>();
            int from = 0;
            int done = 0;
            Matcher escape = ESCAPE.matcher(written);
            while (escape.find() && done + escape.start() - from < read.length()) {
                int reached = done + escape.start() - from;
                if (!read.startsWith(escape.group(), reached)) {
                    int next = read.offsetByCodePoints(reached, 1);
                    runs.add(new Run(at + from, read.substring(done, next), style));
                    from = escape.end();
                    done = next;
                }
            }
            runs.add(new Run(at + from, read.substring(done), style));
            return runs;
        }
    }

    /** @param classes those of the style sheet */
    record Style(String classes, @Nullable String url) {
        static final Style PLAIN = new Style("", null);

        Style with(String name) {
            return classes.contains(name) ? this : new Style((classes + " " + name).strip(), url);
        }

        Style leadingTo(String address) {
            return Show.link(address) == null ? this : new Style(with("link").classes, address);
        }
    }

    /** @param first whether its claim begins here; or its reason for skipping does, which is not said twice in a row */
    record Stretch(@Nullable ClaimView claim, @Nullable String skipped, boolean first, List<Run> runs) {}

    private record Mark(
            int end, @Nullable ClaimView claim, @Nullable String skipped) {}

    private final NavigableMap<Integer, Mark> marks = new TreeMap<>();
    private final Set<Integer> placed = new HashSet<>();
    private final CodePoints text;
    private @Nullable String lastReason;

    Marks(ManuscriptResult manuscript, List<ClaimView> claims) {
        this.text = new CodePoints(manuscript.text());
        claims.forEach(claim -> add(claim.result().place(), claim, null));
        manuscript.skipped().forEach(skipped -> add(skipped.place(), null, skipped.reason()));
    }

    /** Where two overlap, the earlier one keeps its words. */
    private void add(@Nullable Place place, @Nullable ClaimView claim, @Nullable String skipped) {
        if (place == null || !text.holds(place.start(), place.end())) {
            return;
        }
        int start = text.unitAt(place.start());
        while (markAt(start) != null) {
            start = boundaryAfter(start);
        }
        int end = Math.min(text.unitAt(place.end()), boundaryAfter(start));
        if (start < end) {
            marks.put(start, new Mark(end, claim, skipped));
        }
    }

    private @Nullable Mark markAt(int at) {
        Map.Entry<Integer, Mark> last = marks.floorEntry(at);
        return last != null && at < last.getValue().end() ? last.getValue() : null;
    }

    private int boundaryAfter(int at) {
        Mark mark = markAt(at);
        return mark != null ? mark.end() : requireNonNullElse(marks.higherKey(at), Integer.MAX_VALUE);
    }

    /** The runs of one block, gathered by what they belong to. */
    List<Stretch> cut(List<Run> runs) {
        var stretches = new ArrayList<Stretch>();
        Mark open = null;
        for (Run run : runs) {
            for (int from = 0, to; from < run.text().length(); from = to) {
                to = Math.min(run.text().length(), boundaryAfter(run.at() + from) - run.at());
                Mark mark = markAt(run.at() + from);
                if (stretches.isEmpty() || !Objects.equals(mark, open)) {
                    stretches.add(begin(mark));
                    open = mark;
                }
                stretches.get(stretches.size() - 1).runs().add(run.part(from, to));
            }
        }
        return stretches;
    }

    private Stretch begin(@Nullable Mark mark) {
        if (mark == null) {
            return new Stretch(null, null, false, new ArrayList<>());
        }
        boolean first =
                mark.claim() != null ? placed.add(mark.claim().number()) : !Objects.equals(mark.skipped(), lastReason);
        lastReason = mark.skipped();
        return new Stretch(mark.claim(), mark.skipped(), first, new ArrayList<>());
    }

    /** Whether some of its words have been cut so far. */
    boolean isPlaced(ClaimView claim) {
        return placed.contains(claim.number());
    }
}
