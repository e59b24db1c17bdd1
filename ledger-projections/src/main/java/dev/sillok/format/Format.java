package dev.sillok.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.ledger.Content;
import dev.sillok.ledger.Words;
import dev.sillok.output.JsonOutput;
import dev.sillok.report.CoherencePage;
import dev.sillok.report.CoherenceReport;
import dev.sillok.report.MarkdownReport;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import dev.sillok.report.TextReport;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The forms in which a report is written. A run issues them all, so that each can be replayed to the byte. */
public enum Format {
    TEXT,
    JSON,
    MD;

    public byte[] render(RunReport report) {
        String text = switch (this) {
            case TEXT ->
                report instanceof Report check
                        ? TextReport.render(check)
                        : CoherencePage.text((CoherenceReport) report);
            case JSON -> JsonOutput.pretty(report);
            case MD ->
                report instanceof Report check
                        ? MarkdownReport.render(check)
                        : CoherencePage.markdown((CoherenceReport) report);
        };
        return text.getBytes(UTF_8);
    }

    /** What a run issues, by the name of each format. */
    public static Map<String, Content> renderAll(RunReport report) {
        return Stream.of(values()).collect(Collectors.toMap(Words::of, format -> Content.of(format.render(report))));
    }
}
