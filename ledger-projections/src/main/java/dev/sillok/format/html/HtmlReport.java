package dev.sillok.format.html;

import dev.sillok.coherence.scan.Findings;
import dev.sillok.report.RunReport;
import dev.sillok.report.output.Escapes;
import gg.jte.TemplateOutput;
import gg.jte.html.HtmlContent;
import gg.jte.html.HtmlTemplateOutput;
import gg.jte.html.OwaspHtmlTemplateOutput;
import java.util.function.Consumer;

/** A run of either kind as one file, which asks for nothing else. */
@SuppressWarnings("NullAway") // A generated template takes null for no interceptor, and does not say so.
public final class HtmlReport {
    private HtmlReport() {}

    /** @param all whether to go on past the first thousand findings of a group, which are written as they are built */
    public static void write(RunReport report, boolean all, Consumer<String> out) {
        var page = new Page(report, Host.NONE);
        JtepageGenerated.render(
                escaping(out), null, page, all && !report.coherence().unlisted().isEmpty() ? rest(page) : null);
    }

    private static HtmlContent rest(Page page) {
        Findings all = page.report.coherence();

        return out -> all.rest().forEachOrdered(finding -> JtefindingGenerated.render(out, null, finding, page, false));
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
