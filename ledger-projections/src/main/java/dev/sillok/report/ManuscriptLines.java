package dev.sillok.report;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.sillok.manuscript.Place;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What the reports say of a manuscript, in plain words that each format escapes. */
final class ManuscriptLines {
    private ManuscriptLines() {}

    /** As compilers write it, so that a terminal or an editor can jump there. */
    static Optional<String> where(Report report, @Nullable Place place) {
        ManuscriptResult manuscript = report.manuscript();
        return manuscript == null || place == null
                ? Optional.empty()
                : Optional.of(manuscript.name() + ":" + place.line() + ":" + place.column());
    }

    /** Where a claim stands, what it cites, and its own wording if that differs. */
    static Optional<String> origin(Report report, ClaimResult claim) {
        String cited = claim.citations().stream()
                .map(citation -> requireNonNullElse(citation.source(), citation.marker()))
                .distinct()
                .collect(joining(", "));
        return where(report, claim.place())
                .map(where -> where
                        + (cited.isEmpty() ? "" : ", citing " + cited)
                        + (claim.written() == null ? "" : ", written “" + claim.written() + "”"));
    }

    static List<String> coverage(Report report) {
        ManuscriptResult manuscript = report.manuscript();
        if (manuscript == null) {
            return List.of();
        }
        var reasons = new TreeMap<String, Integer>();
        manuscript.skipped().forEach(skip -> reasons.merge(skip.reason().replace('_', ' '), 1, Integer::sum));
        String skipped = String.format(
                Locale.ROOT,
                "Skipped %,d of the report's %,d characters",
                manuscript.skipped().stream()
                        .mapToInt(skip -> skip.place().end() - skip.place().start())
                        .sum(),
                manuscript.length());
        String why = reasons.entrySet().stream()
                .map(reason -> reason.getKey() + " (" + reason.getValue() + ")")
                .collect(joining(", "));
        String line = skipped + (why.isEmpty() ? "." : ": " + why + ".");
        return !report.claims().isEmpty()
                        && report.claims().stream()
                                .allMatch(claim -> claim.citations().isEmpty())
                ? List.of(line, "The report cites nothing, so each claim was checked against all the sources.")
                : List.of(line);
    }
}
