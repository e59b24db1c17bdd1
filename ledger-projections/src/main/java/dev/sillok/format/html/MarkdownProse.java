package dev.sillok.format.html;

import dev.sillok.format.html.Marks.Run;
import dev.sillok.format.html.Marks.Style;
import dev.sillok.format.html.Prose.Block;
import dev.sillok.format.html.Prose.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.BulletList;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** Reads Markdown into blocks whose words know their places. Its HTML is shown as code, and an image by its description. */
final class MarkdownProse {
    private static final Parser PARSER = Parser.builder()
            .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
            .maxOpenBlockParsers(Prose.DEEPEST)
            .maxInlineNesting(Prose.DEEPEST)
            .build();
    private static final Pattern FRONT_MATTER =
            Pattern.compile("(?s)\\uFEFF?(---|\\+\\+\\+)\\R\\w[^\\n]*[:=].*?\\n\\1(?=\\R|$)");
    private static final Pattern FORMATTING = Pattern.compile("(?i)</?(?:br|sup|sub|b|i|u|em|strong|small|mark) ?/?>");
    private static final Pattern MARKER = Pattern.compile("\\^.*|\\d{1,4}");
    private static final Map<Class<?>, Kind> HOLDERS = Map.of(
            BlockQuote.class,
            Kind.QUOTE,
            BulletList.class,
            Kind.BULLETS,
            ListItem.class,
            Kind.ITEM,
            ThematicBreak.class,
            Kind.RULE);

    private final String text;
    private final Marks marks;

    MarkdownProse(String text, Marks marks) {
        this.text = text;
        this.marks = marks;
    }

    List<Block> blocks() {
        Matcher front = FRONT_MATTER.matcher(text);
        int body = front.lookingAt() ? front.end() : text.startsWith("\uFEFF") ? 1 : 0;
        var blocks = new ArrayList<Block>();
        if (body > 1) {
            blocks.add(Block.leaf(Kind.CODE, 0, marks.cut(List.of(new Run(0, front.group(), Style.PLAIN)))));
        }
        // Empty lines stand in for what comes before the body, so that every word keeps its place.
        blocks.addAll(inside(PARSER.parse("\n".repeat(body) + text.substring(body))));
        return blocks;
    }

    private List<Block> inside(Node parent) {
        return children(parent)
                .flatMap(node -> node instanceof Paragraph
                        ? new Grid(text, marks).blocks(words(node, Style.PLAIN)).stream()
                        : Stream.of(block(node)))
                .toList();
    }

    private Block block(Node node) {
        if (node instanceof Heading heading) {
            return Block.leaf(Kind.HEADING, heading.getLevel(), marks.cut(words(node, Style.PLAIN)));
        } else if (node instanceof OrderedList list) {
            return Block.around(Kind.NUMBERS, list.getMarkerStartNumber(), inside(node));
        }
        Kind holder = HOLDERS.get(node.getClass());
        return holder != null
                ? Block.around(holder, 0, inside(node))
                : Block.leaf(
                        node instanceof LinkReferenceDefinition ? Kind.PARAGRAPH : Kind.CODE,
                        0,
                        marks.cut(lines(node)));
    }

    /** As they are written, less the fences of code. */
    private List<Run> lines(Node node) {
        List<SourceSpan> spans = node.getSourceSpans();
        if (node instanceof FencedCodeBlock code) {
            spans = spans.subList(1, spans.size() - (code.getClosingFenceLength() == null ? 0 : 1));
        }
        var runs = new ArrayList<Run>();
        for (SourceSpan line : spans) {
            if (!runs.isEmpty()) {
                runs.add(lineBreak(runs));
            }
            runs.add(new Run(line.getInputIndex(), written(line), Style.PLAIN));
        }
        return runs;
    }

    private List<Run> words(Node parent, Style style) {
        var runs = new ArrayList<Run>();
        children(parent).forEachOrdered(node -> add(node, style, runs));
        return runs;
    }

    private void add(Node node, Style style, List<Run> runs) {
        if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
            runs.add(lineBreak(runs));
            return;
        }
        SourceSpan span = node.getSourceSpans().isEmpty()
                ? SourceSpan.of(0, 0, end(runs), 0)
                : node.getSourceSpans().get(0);
        int at = span.getInputIndex();
        if (node instanceof Text words) {
            runs.addAll(Run.aligned(at, written(span), words.getLiteral(), style));
        } else if (node instanceof HtmlInline tag
                && FORMATTING.matcher(tag.getLiteral()).matches()) {
            runs.add(new Run(at, tag.getLiteral().regionMatches(true, 0, "<br", 0, 3) ? " " : "", style));
        } else if (node instanceof HtmlInline || node instanceof Code) {
            lines(node).forEach(line -> runs.add(code(line, style)));
        } else if (node instanceof Link link) {
            runs.addAll(link(link, span, style.leadingTo(link.getDestination())));
        } else if (node instanceof Image && node.getFirstChild() == null) {
            runs.add(new Run(at, "image", style.with("emphasis")));
        } else {
            runs.addAll(words(
                    node,
                    node instanceof StrongEmphasis
                            ? style.with("strong")
                            : node instanceof Emphasis || node instanceof Image ? style.with("emphasis") : style));
        }
    }

    /** Without its backticks. */
    private static Run code(Run line, Style style) {
        int from = 0;
        int to = line.text().length();
        while (from < to && line.text().charAt(from) == '`') {
            from++;
        }
        while (from < to && line.text().charAt(to - 1) == '`') {
            to--;
        }
        return new Run(line.at() + from, line.text().substring(from, to), style.with("code"));
    }

    /** A citation keeps its brackets, and {@code [1][2]}, which Markdown takes for one link, both its numbers. */
    private List<Run> link(Link link, SourceSpan span, Style style) {
        List<Run> label = words(link, style);
        if (label.size() != 1 || !MARKER.matcher(label.get(0).text()).matches()) {
            return label;
        }
        return List.of(new Run(
                span.getInputIndex(),
                written(span).endsWith("]") ? written(span) : "[" + label.get(0).text() + "]",
                style));
    }

    private static Run lineBreak(List<Run> before) {
        return new Run(end(before), "\n", Style.PLAIN);
    }

    private static int end(List<Run> runs) {
        return runs.isEmpty()
                ? 0
                : runs.get(runs.size() - 1).at()
                        + runs.get(runs.size() - 1).text().length();
    }

    private String written(SourceSpan span) {
        return text.substring(span.getInputIndex(), span.getInputIndex() + span.getLength());
    }

    private static Stream<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext);
    }
}
