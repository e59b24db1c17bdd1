package dev.sillok.text.reading;

import dev.sillok.record.manuscript.Skip;
import dev.sillok.run.Manuscript;
import dev.sillok.run.Source;
import dev.sillok.snapshot.CodePoints;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A stretch of a report, in code points, that is known to give no claim before the report is read. */
public record SetAside(int start, int end, Skip.Reason reason) {
    /** Reads Markdown with these stretches blanked, so that no markup or marker in them bears on the rest. */
    public static Reading read(String name, String text, List<SetAside> stretches, List<Source> sources) {
        int[] points = text.codePoints().toArray();
        for (SetAside stretch : stretches) {
            for (int at = stretch.start; at < stretch.end; at++) {
                points[at] = points[at] == '\n' || points[at] == '\r' ? points[at] : ' ';
            }
        }
        Reading read = Reading.ofMarkdown(name, new String(points, 0, points.length), sources);
        var units = new CodePoints(text);
        var places = new Places(text, text, at -> at);
        List<Skip> skipped = Stream.concat(
                        read.manuscript().skipped().stream(),
                        stretches.stream()
                                .map(stretch -> new Skip(
                                        places.of(units.unitAt(stretch.start), units.unitAt(stretch.end)),
                                        stretch.reason)))
                .sorted(Comparator.comparingInt(skip -> skip.place().start()))
                .toList();
        return new Reading(
                new Manuscript(name, text, points.length, read.manuscript().statements(), skipped),
                read.claims(),
                read.sources(),
                read.references());
    }
}
