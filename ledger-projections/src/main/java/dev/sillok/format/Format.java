package dev.sillok.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.format.html.HtmlReport;
import dev.sillok.format.wording.MarkdownReport;
import dev.sillok.format.wording.TextReport;
import dev.sillok.gates.AnswersReport;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Words;
import dev.sillok.report.RunReport;
import dev.sillok.report.output.JsonOutput;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The forms in which a report is written. Each is the same bytes whenever it is projected. */
public enum Format {
    TEXT,
    JSON,
    MD,
    HTML,
    SARIF,
    JUNIT,
    CSV;

    /** A run of other rules gives the bytes that it issued. */
    public byte[] render(RunReport report) {
        Content issued = report.edition().issued().get(Words.of(this));
        if (issued != null) {
            return issued.bytes().clone();
        }
        var text = new StringBuilder();
        switch (this) {
            case TEXT -> text.append(TextReport.render(report));
            case JSON -> text.append(JsonOutput.pretty(json(report)));
            case MD -> text.append(MarkdownReport.render(report));
            case HTML -> HtmlReport.write(report, false, text::append);
            case SARIF -> Sarif.write(report, false, text::append);
            case JUNIT -> JUnitXml.write(report, false, text::append);
            case CSV -> Csv.write(report, false, text::append);
        }
        return text.toString().getBytes(UTF_8);
    }

    /** What is written as a report's JSON. A run of answers has its claims under their rows. */
    public static Object json(RunReport report) {
        return AnswersReport.of(report).<Object>map(answers -> answers).orElse(report);
    }

    /** The forms whose bytes a run records, for a replay to compare with. */
    public static List<Format> issued() {
        return List.of(TEXT, JSON, MD);
    }

    /** What a run issues, by the name of each format. */
    public static Map<String, Content> renderAll(RunReport report) {
        return issued().stream().collect(Collectors.toMap(Words::of, format -> Content.of(format.render(report))));
    }
}
