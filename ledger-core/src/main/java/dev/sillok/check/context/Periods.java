package dev.sillok.check.context;

import dev.sillok.snapshot.Atom.Role;
import dev.sillok.snapshot.Snapshot;
import dev.sillok.snapshot.Span;
import dev.sillok.text.Dates;
import dev.sillok.text.HeadingDate;
import dev.sillok.text.Moment;
import dev.sillok.text.Quantities;
import dev.sillok.text.Tidy;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads a sentence that has no date of its own as of the date of its heading. */
final class Periods {
    private Periods() {}

    static void word(List<Line> passage, Claimed claimed) {
        Set<Span> emptied = new HashSet<>();
        Map<Integer, Boolean> sectioned = new HashMap<>();
        for (Line line : passage) {
            Line heading = line.isShown() ? line.nearest(Role.PERIOD).orElse(null) : null;
            HeadingDate date =
                    heading == null ? null : HeadingDate.of(heading.written).orElse(null);
            if (heading == null || date == null || Dates.of(line.text).stream().anyMatch(own -> own.year() > 0)) {
                continue;
            }
            boolean figure = !Quantities.of(line.text).isEmpty();
            if (date.isNamedBy(claimed.text())) {
                line.text = figure ? date.inWords() + ": " + line.text : line.text;
            } else if (date.differsFrom(claimed.text())
                    && !looksBack(heading, passage, claimed)
                    && ((date.day() == 0 && figure && !claimed.figures().isEmpty())
                            || sectioned.computeIfAbsent(
                                    line.span.snapshot(), unused -> hasSection(line.source, claimed)))
                    && (!claimed.compares()
                            || (claimed.hasFigureOf(line.text)
                                    && claimed.figures().size() == 1))) {
                line.setAside("period");
                emptied.addAll(line.source.context(line.span));
            }
        }
        // A heading of another time, with nothing under it, would seem to date the sentence before it.
        passage.stream()
                .filter(line -> line.isShown() && !line.role.isHeading())
                .forEach(line -> line.source.context(line.span).forEach(emptied::remove));
        passage.stream()
                .filter(line -> line.role.isHeading() && emptied.contains(line.span))
                .forEach(line -> line.text = "");
    }

    /** A year dates the figures under it. A day, which may be a byline's, or a line with no figure, needs the claimed time to have a heading too. */
    private static boolean hasSection(Snapshot source, Claimed claimed) {
        return source.atoms().stream()
                .filter(atom -> atom.role() == Role.PERIOD)
                .flatMap(atom -> HeadingDate.of(Tidy.of(source.slice(source.span(atom)))).stream())
                .anyMatch(date -> date.isNamedBy(claimed.text()));
    }

    /** Under "2024", a paragraph may tell of 2019, and say so once. */
    private static boolean looksBack(Line heading, List<Line> passage, Claimed claimed) {
        List<Moment> dates = Dates.of(claimed.text());
        return passage.stream()
                .filter(other -> other.nearest(Role.PERIOD)
                        .filter(own -> own.span.equals(heading.span))
                        .isPresent())
                .flatMap(other -> Dates.of(other.written).stream())
                .anyMatch(given -> dates.stream().anyMatch(date -> date.isGivenBy(given)));
    }
}
