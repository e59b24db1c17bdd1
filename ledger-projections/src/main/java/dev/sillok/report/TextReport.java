package dev.sillok.report;

import dev.sillok.output.Escapes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The report for a terminal. It has no colour and no wrapping, as its bytes must not depend on where it is shown. */
public final class TextReport {
    private static final int MARGIN = 14;
    private static final String INDENT = " ".repeat(MARGIN);
    private static final Phrases PHRASES = new Phrases(Escapes::terminal);

    private TextReport() {}

    public static String render(Report report) {
        var lines = new ArrayList<>(List.of("Run " + report.run(), PHRASES.opening(report), ""));
        for (ClaimResult claim : report.claims()) {
            String label = Phrases.label(claim).toUpperCase(Locale.ROOT);
            lines.add(label
                    + " ".repeat(MARGIN - label.length())
                    + Escapes.terminal(claim.id() + ": " + claim.text() + " [" + claim.findingId() + "]"));
            ManuscriptLines.origin(report, claim).ifPresent(origin -> lines.add(INDENT + Escapes.terminal(origin)));
            for (ClaimResult.Quote quote : claim.evidence()) {
                lines.add(INDENT + "“" + Escapes.terminal(quote.quote()) + "”");
                lines.add(INDENT + "  " + PHRASES.citation(quote));
            }
            PHRASES.notes(claim).forEach(note -> lines.add(INDENT + "- " + note));
            ProvenanceLines.of(claim)
                    .forEach(line -> lines.add(INDENT + "  ".repeat(line.depth()) + Escapes.terminal(line.text())));
            lines.add("");
        }
        section(lines, "Sourcing", PHRASES.flags(report));
        FindingSections.of(report.coherence()).forEach(section -> lines.add(section.text() + "\n"));
        section(lines, "Sources", PHRASES.sourceNotes(report));
        section(
                lines,
                "Responses",
                report.responses().stream().map(PHRASES::response).toList());
        section(
                lines,
                "Waivers",
                report.waivers().stream()
                        .map(Waiver::text)
                        .map(Escapes::terminal)
                        .toList());
        lines.addAll(Phrases.summary(report));
        lines.add("Ledger " + Phrases.checkpoint(report.checkpoint()));
        return String.join("\n", lines) + "\n";
    }

    private static void section(List<String> lines, String title, List<String> items) {
        if (!items.isEmpty()) {
            lines.add(title);
            items.forEach(item -> lines.add("  - " + item));
            lines.add("");
        }
    }
}
