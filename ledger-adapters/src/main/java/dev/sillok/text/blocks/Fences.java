package dev.sillok.text.blocks;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;
import org.commonmark.parser.Parser;

/** Blanks the fences that hold no code: one that wraps a model's Markdown, and one that is never closed. */
final class Fences {
    /** With its language, but with no other words that follow it. */
    private static final Pattern FENCE = Pattern.compile("\\s*+[`~]++(?: ?[\\w+-]++\\s*+$)?");

    private Fences() {}

    /** A wrapper with code inside loses its opening first, which leaves its closing unpaired. */
    static String opened(String text, Parser parser) {
        return text.contains("```") || text.contains("~~~") ? once(once(text, parser), parser) : text;
    }

    private static String once(String text, Parser parser) {
        var opened = new StringBuilder(text);
        for (Node node = parser.parse(text).getFirstChild(); node != null; node = node.getNext()) {
            if (node instanceof FencedCodeBlock code) {
                List<SourceSpan> lines = code.getSourceSpans();
                boolean closed = code.getClosingFenceLength() != null;
                boolean wrapper = code.getInfo().matches("(?i)markdown|md");
                if (wrapper || !closed) {
                    blank(opened, lines.get(0));
                }
                if (wrapper
                        && closed
                        && (code.getOpeningFenceLength() > 3
                                || !code.getLiteral().contains("```"))) {
                    blank(opened, lines.get(lines.size() - 1));
                }
            }
        }
        return opened.toString();
    }

    private static void blank(StringBuilder text, SourceSpan line) {
        Matcher fence = FENCE.matcher(text).region(line.getInputIndex(), line.getInputIndex() + line.getLength());
        if (fence.lookingAt()) {
            text.replace(fence.start(), fence.end(), " ".repeat(fence.group().length()));
        }
    }
}
