package dev.sillok.report;

import dev.sillok.ledger.Content;
import dev.sillok.report.graph.EvidenceGraph;
import dev.sillok.snapshot.Span;
import java.util.List;
import java.util.regex.Pattern;

/** The words of a source on either side of a quote: the rest of its paragraph, up to a limit. */
public record Setting(String before, String after) {
    /** In code points, on each side. */
    public static final int REACH = 200;

    private static final Pattern BREAK = Pattern.compile("\\n[ \\t\\r]*+\\n\\s*+");

    static Setting of(EvidenceGraph graph, Span span) {
        if (graph.quote(span).equals(Content.GONE)) {
            return new Setting("", "");
        }
        int length = graph.snapshot(span.snapshot()).event().length();
        int from = Math.max(0, span.start() - REACH);
        int to = Math.min(length, span.end() + REACH);
        String before = from == span.start() ? "" : graph.quote(new Span(span.snapshot(), from, span.start()));
        String after = to == span.end() ? "" : graph.quote(new Span(span.snapshot(), span.end(), to));
        // Half a word at either end is dropped.
        return paragraph(
                from == 0 ? before : "…" + before.substring(Math.max(0, before.indexOf(' '))),
                to == length
                        ? after
                        : after.substring(0, after.contains(" ") ? after.lastIndexOf(' ') + 1 : after.length()) + "…");
    }

    /** A quote that is a whole paragraph is shown between its two neighbours. */
    private static Setting paragraph(String before, String after) {
        List<String> earlier = List.of(BREAK.split(before, -1));
        List<String> later = List.of(BREAK.split(after.stripTrailing(), -1));
        int paragraphs =
                earlier.get(earlier.size() - 1).isBlank() && later.get(0).isBlank() ? 2 : 1;
        return new Setting(
                String.join(" ¶ ", earlier.subList(Math.max(0, earlier.size() - paragraphs), earlier.size())),
                String.join(" ¶ ", later.subList(0, Math.min(paragraphs, later.size()))));
    }
}
