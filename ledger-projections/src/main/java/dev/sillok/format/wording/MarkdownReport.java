package dev.sillok.format.wording;

import static java.util.stream.Collectors.joining;

import dev.sillok.report.RunReport;
import dev.sillok.report.output.Escapes;
import java.util.function.Function;
import java.util.stream.Stream;

/** The report for a pull request or a wiki. */
public final class MarkdownReport {
    private MarkdownReport() {}

    public static String render(RunReport report, boolean all) {
        Outline outline = Outline.of(report, all);
        Headline headline = outline.headline();
        return Stream.of(
                        Stream.of(
                                "# " + headline.word() + ": "
                                        + Escapes.markdown(report.name().orElse("Sillok run " + report.run())),
                                "**" + Escapes.markdown(headline.why()) + "**"),
                        outline.items().stream().map(ItemText::markdown),
                        outline.sections().stream().map(Section::markdown),
                        Stream.of(
                                Section.of(
                                                "Sillok run " + report.run(),
                                                Stream.concat(
                                                        Stream.of(Phrases.opening(report)), outline.summary().stream()))
                                        .markdown(),
                                String.join("\n\n", outline.hints()),
                                "Ledger `" + Phrases.checkpoint(report.checkpoint()) + "`"))
                .flatMap(Function.identity())
                .filter(block -> !block.isEmpty())
                .collect(joining("\n\n", "", "\n"));
    }
}
