package dev.sillok.html;

import dev.sillok.coherence.Finding;
import dev.sillok.output.Escapes;
import dev.sillok.report.RunReport;
import gg.jte.TemplateOutput;
import gg.jte.html.HtmlTemplateOutput;
import gg.jte.html.OwaspHtmlTemplateOutput;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A run of either kind as one file, which asks for nothing else. */
public final class HtmlReport {
    private HtmlReport() {}

    public static String render(RunReport report) {
        var page = new StringBuilder();
        write(report, Stream.empty(), page::append);
        return page.toString();
    }

    /** @param rest findings to list after the report's own, which are written as they come */
    @SuppressWarnings("NullAway") // A generated template takes null for no interceptor, and does not say so.
    public static void write(RunReport report, Stream<Finding> rest, Consumer<String> out) {
        JtepageGenerated.render(escaping(out), null, new Page(report, Host.NONE), rest.iterator());
    }

    /** Where a template writes, so that users' text stays text. */
    public static HtmlTemplateOutput escaping(Consumer<String> out) {
        return new OwaspHtmlTemplateOutput(new Legible(out));
    }

    /** Spells out the controls and the marks that reorder text, which escaping leaves as they are. */
    private record Legible(Consumer<String> out) implements TemplateOutput {
        @Override
        public void writeContent(String text) {
            out.accept(text.chars().anyMatch(Legible::isSuspect) ? Escapes.spelt(Assets.spaced(text)) : text);
        }

        @Override
        public void writeContent(String text, int start, int end) {
            writeContent(text.substring(start, end));
        }

        private static boolean isSuspect(int unit) {
            return unit != '\n' && (Character.isISOControl(unit) || Character.getType(unit) == Character.FORMAT);
        }
    }
}
