package dev.sillok.format.wording;

import static java.util.stream.Collectors.joining;

import dev.sillok.gates.AnswersReport;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import dev.sillok.report.output.Escapes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The report for a pull request or a wiki. */
public final class MarkdownReport {
    private MarkdownReport() {}

    public static String render(RunReport report) {
        var blocks = new ArrayList<>(List.of("# Sillok run " + report.run()));
        Optional<AnswersReport> answers = AnswersReport.of(report);
        if (report instanceof Report check && answers.isEmpty()) {
            blocks.add(Escapes.markdown(Phrases.opening(report)));
            blocks.add(list(Summary.of(report).stream()));
            blocks.add("## Claims");
            check.claims().forEach(claim -> blocks.addAll(claim(check, claim)));
        } else {
            blocks.add(list(Stream.concat(Stream.of(Phrases.opening(report)), Summary.of(report).stream())));
        }
        answers.map(AnswersText::sections)
                .orElseGet(() -> Sections.of(report))
                .map(Section::markdown)
                .forEachOrdered(blocks::add);
        blocks.add("Ledger `" + Phrases.checkpoint(report.checkpoint()) + "`");
        return blocks.stream().filter(block -> !block.isEmpty()).collect(joining("\n\n", "", "\n"));
    }

    private static List<String> claim(Report report, ClaimResult claim) {
        var blocks = new ArrayList<String>();
        blocks.add(
                "### %s: %s (`%s`)".formatted(Escapes.markdown(claim.id()), Phrases.label(claim), claim.findingId()));
        blocks.add(Escapes.markdown(claim.text()));
        Phrases.origin(report, claim).map(Escapes::markdown).ifPresent(blocks::add);
        for (ClaimResult.Quote quote : claim.evidence()) {
            blocks.add("> %s\n>\n> — %s %s%s"
                    .formatted(
                            Escapes.markdown(quote.quote()),
                            Escapes.markdown(Phrases.citation(quote)),
                            Phrases.span(quote),
                            Phrases.context(quote)
                                    .map(context -> "; " + Escapes.markdown(context))
                                    .orElse("")));
        }
        Stream<String> notes = Phrases.notes(claim).stream().map(note -> item(0, note));
        Stream<String> trail = ProvenanceLines.of(claim).stream().map(line -> item(line.depth(), line.text()));
        blocks.add(Stream.concat(notes, trail).collect(joining("\n")));
        return blocks;
    }

    private static String list(Stream<String> items) {
        return items.map(text -> item(0, text)).collect(joining("\n"));
    }

    private static String item(int depth, String text) {
        return "  ".repeat(depth) + "- " + Escapes.markdown(text);
    }
}
