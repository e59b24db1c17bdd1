package dev.sillok.format.wording;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import dev.sillok.ledger.Words;
import dev.sillok.record.manuscript.Place;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.ClaimsView;
import dev.sillok.report.Flag;
import dev.sillok.report.output.Escapes;
import dev.sillok.report.output.Show;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How a report was read, for a terminal: its claims and skipped text in the report's own order, then the findings. */
public final class ClaimsText {
    private static final int MARGIN = 9;
    private static final int SKIPPED_SHOWN = 200;
    private static final int MARKER_SHOWN = 60;

    private record Passage(Place place, List<String> lines) {}

    private ClaimsText() {}

    public static String render(ClaimsView view) {
        String passages = Stream.concat(
                        view.claims().stream().map(ClaimsText::claim),
                        view.skipped().stream().map(ClaimsText::skipped))
                .sorted(comparingInt(passage -> passage.place().start()))
                .map(ClaimsText::laidOut)
                .collect(Collectors.joining());
        Section findings = Section.of("Findings", view.findings().stream().map(flag -> finding(view, flag)));
        return (passages.isEmpty() ? "" : passages + "\n")
                + (findings.entries().isEmpty() ? "" : findings.text() + "\n\n")
                + summary(view)
                + "\n";
    }

    private static Passage claim(ClaimsView.Stated claim) {
        var lines = new ArrayList<>(List.of(claim.id() + ": " + claim.text()));
        if (claim.written() != null) {
            lines.add("written “" + claim.written() + "”");
        }
        claim.citations().stream().map(ClaimsText::citation).distinct().forEach(lines::add);
        return new Passage(claim.place(), lines);
    }

    /** A link already shows where it leads. */
    private static String citation(ClaimResult.Citation cited) {
        String marker = Show.cut(cited.marker(), MARKER_SHOWN);
        if (cited.source() == null) {
            return "cites " + marker + ", which is linked to no source";
        }
        return "cites " + (cited.marker().contains(cited.source()) ? "" : marker + " → ") + cited.source();
    }

    private static Passage skipped(ClaimsView.Skipped skip) {
        String words = skip.text().isBlank() ? "" : ": " + Show.cut(skip.text(), SKIPPED_SHOWN);
        return new Passage(skip.place(), List.of("skipped, " + Show.words(skip.reason()) + words));
    }

    private static String laidOut(Passage passage) {
        String place = passage.place().line() + ":" + passage.place().column() + " ";
        return passage.lines().stream()
                .map(Escapes::terminal)
                .collect(Collectors.joining(
                        "\n" + " ".repeat(MARGIN + 2), place + " ".repeat(Math.max(0, MARGIN - place.length())), "\n"));
    }

    private static String finding(ClaimsView view, Flag flag) {
        Place place = requireNonNull(flag.place());
        return Sections.flag(flag, Stream.of(view.name() + ":" + place.line() + ":" + place.column()));
    }

    private static String summary(ClaimsView view) {
        return "%s, %s with a citation. %s, %s. Nothing was checked or recorded."
                .formatted(
                        Words.count(view.claims().size(), "claim"),
                        view.claims().stream()
                                .filter(claim -> !claim.citations().isEmpty())
                                .count(),
                        Words.count(view.findings().size(), "finding"),
                        Words.count(view.skipped().size(), "skipped passage"));
    }
}
