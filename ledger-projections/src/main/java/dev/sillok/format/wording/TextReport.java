package dev.sillok.format.wording;

import static java.util.stream.Collectors.joining;

import dev.sillok.report.RunReport;
import dev.sillok.report.output.Escapes;
import java.util.function.Function;
import java.util.stream.Stream;

/** The report for a terminal. It has no colour and no wrapping, as its bytes must not depend on where it is shown. */
public final class TextReport {
    private TextReport() {}

    /** The outcome comes first, and again last, where it is still on the screen after a long list. */
    public static String render(RunReport report, boolean all) {
        Outline outline = Outline.of(report, all);
        String headline = outline.headline().line() + "\n";
        return Stream.of(
                        Stream.of(headline + "Run " + report.run() + ". " + Escapes.terminal(Phrases.opening(report))
                                + "\n"),
                        outline.items().stream().map(ItemText::text),
                        outline.sections().stream().map(section -> section.text() + "\n"),
                        Stream.of(Escapes.lines(outline.summary().stream()) + "Ledger "
                                + Phrases.checkpoint(report.checkpoint()) + "\n"),
                        Stream.of(Escapes.lines(outline.hints().stream()) + headline))
                .flatMap(Function.identity())
                .collect(joining("\n"));
    }
}
