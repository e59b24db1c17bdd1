package dev.sillok.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.format.html.HtmlReport;
import dev.sillok.format.wording.MarkdownReport;
import dev.sillok.format.wording.TextReport;
import dev.sillok.gates.AnswersReport;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Words;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import dev.sillok.report.output.JsonOutput;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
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
        var bytes = new ByteArrayOutputStream();
        Consumer<String> write = text -> bytes.writeBytes(text.getBytes(UTF_8));
        switch (this) {
            case TEXT -> write.accept(TextReport.render(report, false));
            case JSON -> JsonOutput.pretty(json(report), indented(report), write);
            case MD -> write.accept(MarkdownReport.render(report, false));
            case HTML -> HtmlReport.write(report, false, write);
            case SARIF -> Sarif.write(report, false, write);
            case JUNIT -> JUnitXml.write(report, false, write);
            case CSV -> Csv.write(report, false, write);
        }
        return bytes.toByteArray();
    }

    /** Each claim of an answer has one line, as spaces would be two fifths of a report that the ledger must hold. */
    static int indented(RunReport report) {
        return report instanceof Report check && check.answers() != null ? 4 : Integer.MAX_VALUE;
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
