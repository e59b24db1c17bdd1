package dev.sillok.html;

import dev.sillok.html.Marks.Run;
import dev.sillok.html.Marks.Style;
import dev.sillok.html.Prose.Block;
import dev.sillok.html.Prose.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.BulletList;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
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
            .extensions(List.of(TablesExtension.create()))
            .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
            .maxOpenBlockParsers(Prose.DEEPEST)
            .maxInlineNesting(Prose.DEEPEST)
            .build();
    private static final Pattern FRONT_MATTER =
            Pattern.compile("(?s)\\uFEFF?(---|\\+\\+\\+)\\R\\w[^\\n]*[:=].*?\\n\\1(?=\\R|$)");
    private static final Pattern FORMATTING = Pattern.compile("(?i)</?(?:br|sup|sub|b|i|u|em|strong|small|mark) ?/?>");
    private static final Pattern MARKER = Pattern.compile("\\^.*|\\d{1,4}");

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
                .flatMap(node -> block(node).map(Stream::of).orElseGet(() -> inside(node).stream()))
                .toList();
    }

    /** Empty for what only holds other blocks. */
    private Optional<Block> block(Node node) {
        if (node instanceof Paragraph) {
            return leaf(Kind.PARAGRAPH, 0, words(node, Style.PLAIN));
        } else if (node instanceof Heading heading) {
            return leaf(Kind.HEADING, heading.getLevel(), words(node, Style.PLAIN));
        } else if (node instanceof TableCell cell) {
            return leaf(cell.isHeader() ? Kind.HEAD_CELL : Kind.CELL, 0, words(node, Style.PLAIN));
        } else if (node instanceof LinkReferenceDefinition) {
            return leaf(Kind.PARAGRAPH, 0, lines(node));
        } else if (node instanceof FencedCodeBlock || node instanceof IndentedCodeBlock || node instanceof HtmlBlock) {
            return leaf(Kind.CODE, 0, lines(node));
        } else if (node instanceof OrderedList list) {
            return Optional.of(Block.around(Kind.NUMBERS, list.getMarkerStartNumber(), inside(node)));
        }
        return Optional.ofNullable(HOLDERS.get(node.getClass())).map(kind -> Block.around(kind, 0, inside(node)));
    }

    private static final Map<Class<?>, Kind> HOLDERS = Map.of(
            BlockQuote.class,
            Kind.QUOTE,
            BulletList.class,
            Kind.BULLETS,
            ListItem.class,
            Kind.ITEM,
            TableBlock.class,
            Kind.TABLE,
            TableRow.class,
            Kind.ROW,
            ThematicBreak.class,
            Kind.RULE);

    private Optional<Block> leaf(Kind kind, int number, List<Run> runs) {
        return Optional.of(Block.leaf(kind, number, marks.cut(runs)));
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
                runs.add(space(runs, "\n"));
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
            runs.add(space(runs, "\n"));
            return;
        }
        SourceSpan span = node.getSourceSpans().isEmpty()
                ? SourceSpan.of(0, 0, end(runs), 0)
                : node.getSourceSpans().get(0);
        int at = span.getInputIndex();
        if (node instanceof Text words) {
            runs.addAll(Run.aligned(at, written(span), words.getLiteral(), style));
        } else if (node instanceof Code code) {
            runs.add(new Run(
                    at + Math.max(0, written(span).indexOf(code.getLiteral())), code.getLiteral(), style.with("code")));
        } else if (node instanceof HtmlInline tag) {
            runs.add(
                    FORMATTING.matcher(tag.getLiteral()).matches()
                            ? new Run(at, tag.getLiteral().regionMatches(true, 0, "<br", 0, 3) ? " " : "", style)
                            : new Run(at, tag.getLiteral(), style.with("code")));
        } else if (node instanceof Link link) {
            Style linked = style.leadingTo(link.getDestination());
            List<Run> label = words(node, linked);
            runs.addAll(
                    label.size() == 1 && MARKER.matcher(label.get(0).text()).matches()
                            ? List.of(new Run(at, "[" + label.get(0).text() + "]", linked))
                            : label);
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

    private static Run space(List<Run> before, String space) {
        return new Run(end(before), space, Style.PLAIN);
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
