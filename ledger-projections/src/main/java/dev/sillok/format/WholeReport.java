package dev.sillok.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sillok.coherence.scan.Findings;
import dev.sillok.format.html.HtmlReport;
import dev.sillok.format.wording.FindingSections;
import dev.sillok.format.wording.MarkdownReport;
import dev.sillok.format.wording.TextReport;
import dev.sillok.report.RunReport;
import dev.sillok.report.output.JsonOutput;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Writes a report with every claim and finding in it. Those past the limit of their group are built and written one by one. */
public final class WholeReport {
    private WholeReport() {}

    public static void write(RunReport report, Format format, Consumer<byte[]> out) {
        Consumer<String> write = text -> out.accept(text.getBytes(UTF_8));
        switch (format) {
            case JSON -> JsonOutput.pretty(json(report), Format.indented(report), write);
            case HTML -> HtmlReport.write(report, true, write);
            case SARIF -> Sarif.write(report, true, write);
            case JUNIT -> JUnitXml.write(report, true, write);
            case CSV -> Csv.write(report, true, write);
            case TEXT, MD -> {
                if (!report.edition().issued().isEmpty()) {
                    out.accept(format.render(report));
                } else {
                    write.accept(
                            format == Format.MD
                                    ? MarkdownReport.render(report, true)
                                    : TextReport.render(report, true));
                }
                theRest(report.coherence(), format == Format.MD, write);
            }
        }
    }

    private static ObjectNode json(RunReport report) {
        Findings all = report.coherence();
        var whole = (ObjectNode) JsonOutput.tree(Format.json(report));
        whole.putPOJO("findings", JsonOutput.array(Stream.concat(report.flags().stream(), all.everyFinding())));
        whole.putPOJO("exceptions", JsonOutput.array(Stream.concat(all.exceptions().stream(), all.moreExceptions())));
        whole.putArray("unlisted");
        return whole;
    }

    private static void theRest(Findings all, boolean markdown, Consumer<String> write) {
        if (!all.unlisted().isEmpty()) {
            var phrasing = new FindingSections(all);
            write.accept(markdown ? "\n## The rest\n\n" : "\nThe rest\n");
            all.rest()
                    .map(finding -> phrasing.entry(finding, null))
                    .forEachOrdered(entry -> write.accept(markdown ? entry.markdown(1) : entry.text(1)));
        }
    }
}
