package dev.sillok.report;

import dev.sillok.output.Escapes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The report for a pull request or a wiki. */
public final class MarkdownReport {
    private static final Phrases PHRASES = new Phrases(Escapes::markdown);

    private MarkdownReport() {}

    public static String render(Report report) {
        var blocks = new ArrayList<>(List.of("# Sillok run " + report.run(), PHRASES.opening(report)));
        blocks.add(list(Phrases.summary(report)));
        blocks.add("## Claims");
        for (ClaimResult claim : report.claims()) {
            blocks.add("### " + Escapes.markdown(claim.id()) + ": " + Phrases.label(claim) + " (`" + claim.findingId()
                    + "`)");
            blocks.add(Escapes.markdown(claim.text()));
            ManuscriptLines.origin(report, claim).map(Escapes::markdown).ifPresent(blocks::add);
            claim.evidence()
                    .forEach(quote ->
                            blocks.add("> " + Escapes.markdown(quote.quote()) + "\n>\n> — " + PHRASES.citation(quote)));
            blocks.add(Stream.concat(
                            PHRASES.notes(claim).stream().map(note -> "- " + note),
                            ProvenanceLines.of(claim).stream()
                                    .map(line -> "  ".repeat(line.depth()) + "- " + Escapes.markdown(line.text())))
                    .collect(Collectors.joining("\n")));
        }
        section(blocks, "Sourcing", PHRASES.flags(report));
        FindingSections.of(report.coherence()).forEach(section -> blocks.add(section.markdown()));
        section(blocks, "Sources", PHRASES.sourceNotes(report));
        section(
                blocks,
                "Responses",
                report.responses().stream().map(PHRASES::response).toList());
        section(
                blocks,
                "Waivers",
                report.waivers().stream()
                        .map(Waiver::text)
                        .map(Escapes::markdown)
                        .toList());
        blocks.add("Ledger `" + Phrases.checkpoint(report.checkpoint()) + "`");
        return blocks.stream().filter(block -> !block.isEmpty()).collect(Collectors.joining("\n\n", "", "\n"));
    }

    private static void section(List<String> blocks, String title, List<String> items) {
        if (!items.isEmpty()) {
            blocks.addAll(List.of("## " + title, list(items)));
        }
    }

    private static String list(List<String> items) {
        return items.stream().map(item -> "- " + item).collect(Collectors.joining("\n"));
    }
}
