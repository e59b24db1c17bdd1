package dev.sillok.text.blocks;

import com.google.common.base.CharMatcher;
import dev.sillok.snapshot.FrontMatter;
import dev.sillok.text.blocks.Block.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.BulletList;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a report or a source into blocks. CommonMark finds the structure, but reads nothing inside a paragraph, because it takes
 * {@code [1][2]} for one link.
 */
public final class Outline extends AbstractVisitor {
    private static final Parser MARKDOWN = parser().build();

    /** Outside Markdown an indent is no code, and an angle bracket no tag. */
    private static final Parser TEXT = parser().enabledBlockTypes(Set.of(
                    BlockQuote.class, ListBlock.class, Heading.class, FencedCodeBlock.class, ThematicBreak.class))
            .build();

    /** A source's code may be quoted like its prose, so it has no fences. Deeper lists and quotes are read as words. */
    private static final Parser SOURCE = parser().enabledBlockTypes(
                    Set.of(BlockQuote.class, ListBlock.class, Heading.class, ThematicBreak.class))
            .maxOpenBlockParsers(64)
            .build();

    /** The level of a heading that is not marked as one. */
    public static final int UNMARKED = 8;

    private static final Pattern NUMBER = Pattern.compile("\\s*+(\\d{1,9})\\\\?[.)]\\s");
    private static final Pattern RULE = Pattern.compile("(?=.*\\|)(?=.*-)[-:|\\s]++");
    private static final Pattern CONTENTS = Pattern.compile("\\[[^\\[\\]]++]\\(<?#[^()]*+\\)");
    private static final CharMatcher OTHER_BREAKS = CharMatcher.anyOf("\f\u000B\u0085\u2028\u2029");
    private static final Pattern VERBATIM = Pattern.compile("(?i)\\s*+<(?:(pre|script|style)\\b|!--)");

    public enum Origin {
        MARKDOWN,
        /** Text that only may follow Markdown's conventions. */
        TEXT,
        /** Markdown that was written from HTML. */
        PAGE,
        /** The stored text of a source, in which any word may be quoted: no block is code or a list of references. */
        SOURCE
    }

    private final String text;
    private final int base;
    private final boolean plain;
    private final boolean source;
    private final List<Block> blocks = new ArrayList<>();
    private int depth;

    /** The level of the title that opened a list of references, or 0 outside one. */
    private int listing;

    /** What the next paragraph is, and its number if it opens an item that has one. */
    private Kind next = Kind.PARAGRAPH;

    private @Nullable String number;

    /** Where the marker of a source's list item starts, until a block has taken it in. It may be a year or a sign. */
    private int marker = -1;

    private Outline(String text, Origin origin) {
        this.text = text;
        this.plain = origin == Origin.TEXT;
        this.source = origin == Origin.SOURCE;
        int front = FrontMatter.after(text);
        this.base = front == 0 && text.startsWith("\uFEFF") ? 1 : front;
        if (front > 0) {
            add(Kind.FRONT_MATTER, List.of(Line.of(0, text.substring(0, front))));
        }
    }

    private static Parser.Builder parser() {
        return Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).inlineParserFactory(context ->
                (lines, node) -> {});
    }

    public static List<Block> of(String text, Origin origin) {
        if (origin == Origin.SOURCE) {
            var outline = new Outline(OTHER_BREAKS.replaceFrom(text.replace('\u00A0', ' '), '\n'), origin);
            SOURCE.parse(outline.text.substring(outline.base)).accept(outline);
            return outline.blocks;
        }
        Parser parser = origin == Origin.MARKDOWN ? MARKDOWN : TEXT;
        String spaced = text.replace('\u00A0', ' ');
        int mark = text.startsWith("\uFEFF") ? 1 : 0;
        spaced = spaced.substring(0, mark) + Fences.opened(spaced.substring(mark), parser);
        var outline = new Outline(spaced, origin);
        parser.parse(spaced.substring(outline.base)).accept(outline);
        return RunOns.joined(outline.blocks);
    }

    @Override
    public void visit(BlockQuote quote) {
        depth++;
        visitChildren(quote);
        depth--;
    }

    @Override
    public void visit(BulletList list) {
        items(list);
    }

    @Override
    public void visit(OrderedList list) {
        Node item = list.getFirstChild();
        if (plain
                && listing == 0
                && item.getNext() == null
                && item.getFirstChild() instanceof Paragraph section
                && isHeading(lines(section).get(0).text())) {
            visitChildren(item); // "2. Methods" opens a section, and no list.
        } else if (!source && listing == 0 && item.getNext() == null && isFigure(list)) {
            paragraph(lines(item));
        } else {
            items(list);
        }
    }

    /** "2014." and "18. It once had 20." are answers, and no lists. */
    private boolean isFigure(OrderedList list) {
        int start = list.getMarkerStartNumber();
        return list.getFirstChild().getFirstChild() == null || start >= 1000 || (start != 1 && blocks.isEmpty());
    }

    /** Numbers are taken as written, so that 1, 3 stays 1, 3. Only 1, 1, 1 is counted up. */
    private void items(ListBlock list) {
        depth++;
        int written = -1;
        int counted = 0;
        for (Node item = list.getFirstChild(); item != null; item = item.getNext()) {
            Line opening = lines(item).get(0);
            Matcher digits = NUMBER.matcher(opening.text() + " ");
            if (digits.lookingAt()) {
                int now = Integer.parseInt(digits.group(1));
                counted = now == written ? counted + 1 : now;
                written = now;
            }
            // In "2. 2024. A year on the tram", the title only looks like a list.
            boolean inEntry = listing > 0 && number != null;
            next = Kind.ITEM;
            number = inEntry ? number : written < 0 ? null : String.valueOf(counted);
            marker = source && marker < 0 ? opening.start() : marker;
            visitChildren(item);
            if (marker >= 0) {
                add(Kind.ITEM, List.of(opening));
            }
        }
        next = Kind.PARAGRAPH;
        number = null;
        depth--;
    }

    @Override
    public void visit(Heading heading) {
        List<Line> lines = lines(heading);
        if (lines.size() > 1
                && Wording.endsLikeSentence(lines.get(lines.size() - 2).text())) {
            paragraph(lines.subList(0, lines.size() - 1)); // The dashes under it were meant as a rule.
        } else if (source && lines.size() > 2) {
            paragraph(lines.subList(0, lines.size() - 2));
            heading(lines.subList(lines.size() - 2, lines.size() - 1), heading.getLevel());
        } else {
            heading(lines.subList(0, Math.max(1, lines.size() - 1)), heading.getLevel());
        }
    }

    private void heading(List<Line> lines, int level) {
        if (titlesReferences(lines.get(0).text())) {
            listing = level;
        } else if (level <= listing) {
            listing = 0;
        }
        add(Kind.HEADING, lines, Math.min(level, UNMARKED));
    }

    private boolean titlesReferences(String line) {
        return !source && Wording.titlesReferences(line);
    }

    @Override
    public void visit(FencedCodeBlock code) {
        add(Kind.CODE, lines(code));
    }

    @Override
    public void visit(IndentedCodeBlock code) {
        List<Line> lines = lines(code);
        if (listing > 0 || lines.stream().allMatch(line -> Wording.isSentence(line.text()))) {
            paragraph(lines); // A note's second paragraph, or prose that was indented.
        } else {
            add(Kind.CODE, lines);
        }
    }

    @Override
    public void visit(HtmlBlock html) {
        Matcher verbatim = VERBATIM.matcher(html.getLiteral());
        if (html.getLiteral().stripLeading().startsWith("<table")) {
            blocks.addAll(HtmlRows.of(block(Kind.PARAGRAPH, lines(html), depth, 0)));
        } else if (!verbatim.lookingAt()) {
            paragraph(lines(html));
        } else if (verbatim.group(1) != null) {
            add(Kind.CODE, lines(html));
        } else {
            add(Kind.PARAGRAPH, lines(html)); // Words may follow the comment.
        }
    }

    @Override
    public void visit(LinkReferenceDefinition definition) {
        add(Kind.PARAGRAPH, lines(definition));
    }

    @Override
    public void visit(Paragraph paragraph) {
        List<Line> lines = lines(paragraph);
        if (listing > 0 && depth == 0 && !lines.isEmpty() && resumesTheText(paragraph.getPrevious(), lines)) {
            listing = 0;
        }
        paragraph(lines);
    }

    /** Each part of a report may have references of its own, and the next part need not open with a heading. */
    private boolean resumesTheText(@Nullable Node previous, List<Line> lines) {
        if (!blocks.get(blocks.size() - 1).isProse()) {
            return false;
        }
        return Line.BOLD.matcher(lines.get(0).text()).matches()
                ? listing == Integer.MAX_VALUE || previous instanceof ThematicBreak
                : (previous instanceof ListBlock || previous instanceof ThematicBreak)
                        && !lines.get(0).mayBeAnEntry()
                        && Wording.isSentence(lines.get(lines.size() - 1).text());
    }

    /** One paragraph of CommonMark may hold a table, a title and its references, or a row of notes. */
    private void paragraph(List<Line> lines) {
        boolean table = false;
        int first = 0;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).text();
            boolean ruled = i + 1 < lines.size()
                    && RULE.matcher(lines.get(i + 1).text()).matches();
            Kind row = table ? Kind.ROW : Kind.HEADER;
            table = line.startsWith("|") || (line.contains("|") && (table || ruled));
            boolean title = !table && next != Kind.ITEM && titlesReferences(line);
            if (table || title || (i > first && parts(lines.get(first), lines.get(i - 1), lines.get(i)))) {
                prose(lines.subList(first, i));
                first = table || title ? i + 1 : i;
            }
            if (title) {
                heading(List.of(lines.get(i)), listing > 0 ? listing : Integer.MAX_VALUE);
            } else if (table && !RULE.matcher(line).matches()) {
                add(row, List.of(lines.get(i)));
            }
        }
        prose(lines.subList(first, lines.size()));
    }

    private boolean parts(Line first, Line above, Line line) {
        return source ? !line.isWrappedFrom(above) : line.partsFrom(first, above, listing > 0, plain);
    }

    private void prose(List<Line> lines) {
        if (lines.isEmpty()) {
            return;
        }
        Matcher bullet = Line.BULLET.matcher(lines.get(0).text());
        boolean alone = lines.size() == 1 && next != Kind.ITEM;
        if (bullet.lookingAt()) {
            Block item = block(Kind.ITEM, lines, depth + 1, 0);
            blocks.add(source ? item : item.part(bullet.end(), item.text().length()));
        } else if (!source
                && lines.get(0).text().startsWith("$$")
                && lines.get(lines.size() - 1).text().endsWith("$$")) {
            add(Kind.CODE, lines);
        } else if (lines.size() == 1 && CONTENTS.matcher(lines.get(0).text()).matches()) {
            add(Kind.HEADING, lines);
        } else if (alone && listing == 0 && isHeading(lines.get(0).text())) {
            add(Kind.HEADING, lines);
        } else {
            add(next, lines);
        }
    }

    private boolean isHeading(String line) {
        return Line.BOLD.matcher(line).matches() ? Wording.isTitle(line) : plain && Wording.isPlainTitle(line);
    }

    private void add(Kind kind, List<Line> lines) {
        add(kind, lines, kind == Kind.HEADING ? UNMARKED : 0);
    }

    private void add(Kind kind, List<Line> lines, int level) {
        if (!lines.isEmpty()) {
            blocks.add(block(kind, lines, depth, level));
        }
        next = Kind.PARAGRAPH;
        number = null;
    }

    private Block block(Kind kind, List<Line> lines, int nesting, int level) {
        int start = marker < 0 ? lines.get(0).start() : marker;
        var flat = new StringBuilder(
                text.substring(start, lines.get(0).start()).replace('\n', ' ').replace('\r', ' '));
        marker = -1;
        lines.forEach(line ->
                flat.append(" ".repeat(line.start() - start - flat.length())).append(line.text()));
        return new Block(kind, start, flat.toString(), nesting, level, number, listing > 0);
    }

    private List<Line> lines(Node node) {
        var lines = new ArrayList<Line>();
        for (SourceSpan span : node.getSourceSpans()) {
            int start = base + span.getInputIndex();
            String line = text.substring(start, start + span.getLength());
            if (!line.isBlank()) {
                lines.add(Line.of(start, line));
            }
        }
        return lines;
    }
}
