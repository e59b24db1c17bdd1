package dev.sillok.format.wording;

import dev.sillok.gates.AnswersReport;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import dev.sillok.report.output.Escapes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The report for a terminal. It has no colour and no wrapping, as its bytes must not depend on where it is shown. */
public final class TextReport {
    private static final int MARGIN = 14;
    private static final String INDENT = " ".repeat(MARGIN);

    private TextReport() {}

    /** A check's summary comes last, where it is still on the screen after a long list of claims. */
    public static String render(RunReport report) {
        return AnswersReport.of(report).map(AnswersText::text).orElseGet(() -> whole(report));
    }

    private static String whole(RunReport report) {
        var lines = new ArrayList<>(List.of("Run " + report.run(), Escapes.terminal(Phrases.opening(report))));
        List<String> sections =
                Sections.of(report).map(section -> section.text() + "\n").toList();
        if (report instanceof Report check) {
            lines.add("");
            check.claims().forEach(claim -> lines.addAll(claim(check, claim)));
            lines.addAll(sections);
            lines.addAll(Summary.of(report));
        } else {
            lines.addAll(Summary.of(report));
            lines.add("");
            lines.addAll(sections);
        }
        lines.add("Ledger " + Phrases.checkpoint(report.checkpoint()));
        return String.join("\n", lines) + "\n";
    }

    private static List<String> claim(Report report, ClaimResult claim) {
        String label = Phrases.label(claim).toUpperCase(Locale.ROOT);
        var lines = new ArrayList<String>();
        lines.add(label
                + " ".repeat(MARGIN - label.length())
                + Escapes.terminal(claim.id() + ": " + claim.text() + " [" + claim.findingId() + "]"));
        Phrases.origin(report, claim).ifPresent(origin -> lines.add(under(0, origin)));
        for (ClaimResult.Quote quote : claim.evidence()) {
            lines.add(INDENT + "“" + Escapes.terminal(quote.quote()) + "”");
            lines.add(under(1, Phrases.citation(quote) + " " + Phrases.span(quote)));
            Phrases.context(quote).ifPresent(context -> lines.add(under(1, context)));
        }
        Phrases.notes(claim).forEach(note -> lines.add(under(0, "- " + note)));
        ProvenanceLines.of(claim).forEach(line -> lines.add(under(line.depth(), line.text())));
        lines.add("");
        return lines;
    }

    private static String under(int depth, String text) {
        return INDENT + "  ".repeat(depth) + Escapes.terminal(text);
    }
}
