package dev.sillok.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sillok.coherence.Findings;
import dev.sillok.html.HtmlReport;
import dev.sillok.output.JsonOutput;
import dev.sillok.report.FindingSections;
import dev.sillok.report.RunReport;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Writes a report with every finding in it. Those past the limit of their group are built and written one by one. */
public final class WholeReport {
    private WholeReport() {}

    public static void write(RunReport report, Format format, Consumer<byte[]> out) {
        Consumer<String> write = text -> out.accept(text.getBytes(UTF_8));
        Findings all = report.coherence();
        if (format == Format.JSON) {
            var whole = (ObjectNode) JsonOutput.tree(report);
            whole.putPOJO(
                    "findings",
                    JsonOutput.array(Stream.concat(
                            report.flags().stream(), Stream.concat(all.findings().stream(), all.moreFindings()))));
            whole.putPOJO(
                    "exceptions", JsonOutput.array(Stream.concat(all.exceptions().stream(), all.moreExceptions())));
            whole.putArray("unlisted");
            JsonOutput.pretty(whole, write);
            return;
        }
        if (format == Format.HTML) {
            HtmlReport.write(report, Stream.concat(all.moreFindings(), all.moreExceptions()), write);
            return;
        }
        if (format == Format.SARIF || format == Format.JUNIT) {
            write.accept(format == Format.SARIF ? Sarif.render(report, true) : JUnitXml.render(report, true));
            return;
        }
        out.accept(format.render(report));
        if (!all.unlisted().isEmpty()) {
            var sections = new FindingSections(all);
            write.accept(format == Format.MD ? "\n## The rest\n\n" : "\nThe rest\n");
            Stream.concat(all.moreFindings(), all.moreExceptions())
                    .map(sections::entry)
                    .forEachOrdered(entry -> write.accept(format == Format.MD ? entry.markdown(1) : entry.text(1)));
        }
    }
}
