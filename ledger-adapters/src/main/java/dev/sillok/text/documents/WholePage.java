package dev.sillok.text.documents;

import dev.sillok.ledger.Refusal;
import dev.sillok.snapshot.LeftOut;
import dev.sillok.text.discourse.Headlines;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Entities;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.Range;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * Writes all the blocks of a report in HTML as Markdown, with its links, and with where in the file each character
 * stood. What is not read becomes a comment, so that it is listed as skipped.
 */
public final class WholePage implements BlockWriter {
    private static final Pattern ENTITY = Pattern.compile("&#?\\w{1,32};");
    private static final Pattern NUMBER = Pattern.compile("\\[?\\d{1,3}]?");
    private static final Pattern NUMBERS = Pattern.compile("[\\d,–\\- ]+");
    private static final Pattern WAY_BACK = Pattern.compile("[↩↑^]\\W?");

    private final String html;
    private final Matcher entity;
    private final Transcript text = new Transcript();

    /** The ids that numbered links point to, which are the footnotes. */
    private final Set<String> notes = new HashSet<>();

    private int at;

    /** What opens each further line of this block. */
    private String margin = "";

    /** White space and markers that are written only if words follow. */
    private String gap = "";

    private WholePage(String html) {
        this.html = html;
        this.entity = ENTITY.matcher(html);
    }

    /** @throws Refusal if a table or the style sheets are past a limit */
    public static Transcript of(String html) {
        Document document = Jsoup.parse(html, "", Parser.htmlParser().setTrackPosition(true));
        var tags = new Tags(document);
        var page = new WholePage(html);
        tags.named("a").stream()
                .filter(WholePage::isNote)
                .forEach(link -> page.notes.add(link.attr("href").substring(1)));
        tags.named("img").stream()
                .filter(image -> Headlines.states(image.attr("alt")))
                .forEach(image -> image.tagName("div").text(image.attr("alt")));
        tags.named("nav").forEach(nav -> nav.replaceWith(new Gap(LeftOut.FURNITURE, nav.text(), nav, true)));
        try {
            var indents = new Indents();
            Page.of(document, tags).blocks().forEach(block -> page.block(block, indents.next(block)));
        } catch (Unfit e) {
            throw new Refusal(e.why().detail(), e);
        }
        page.text.write("\n", page.at);
        return page.text;
    }

    private static boolean isNote(Element link) {
        return link.attr("href").startsWith("#") && NUMBER.matcher(link.text()).matches();
    }

    private void block(PageBlock block, String indent) {
        Element owner = block.owner();
        if (owner.nameIs("pre")) {
            at = start(owner);
            text.write("\n\n```\n" + owner.wholeText().replace("```", "'''").stripTrailing() + "\n``", at);
            text.write("`", end(owner));
            return;
        }
        String quote = "";
        String marker = block.marker();
        for (Element around = owner; around != null; around = around.parent()) {
            quote = around.nameIs("blockquote") ? "> " : quote;
            if (around.nameIs("li") && marker.endsWith(". ") && notes.contains(around.id())) {
                marker = "[^" + marker.replace(". ", "]: ");
            }
        }
        margin = quote + indent + (block.isItem() ? "    " : "");
        block.write(quote + indent + marker, this);
    }

    @Override
    public void paragraph(String marker, List<Run> runs) {
        gap = "\n\n" + marker;
        runs(runs, false);
    }

    @Override
    public void table(List<List<List<Run>>> rows) {
        for (int row = 0; row < rows.size(); row++) {
            gap = row == 0 ? "\n\n" : "\n";
            List<List<Run>> cells = rows.get(row);
            for (int column = 0; column < cells.size(); column++) {
                List<Run> cell = cells.get(column);
                at = cell.stream()
                        .map(Run::from)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .map(this::start)
                        .orElse(at);
                write("|");
                gap = " ";
                // A heading that runs across its row is no value of the columns that it covers.
                if (row == 0 || column == 0 || !cell.equals(cells.get(0))) {
                    runs(cell, true);
                }
                gap = " ";
            }
        }
    }

    private void runs(List<Run> runs, boolean inCell) {
        for (int first = 0, past; first < runs.size(); first = past) {
            Element link = link(runs.get(first));
            past = first + 1;
            while (link != null && past < runs.size() && link.equals(link(runs.get(past)))) {
                past++;
            }
            List<Run> words = runs.subList(first, past);
            if (link == null) {
                run(words.get(0), inCell);
            } else if (isNote(link)) {
                at = start(link);
                write("[" + link.text().replaceAll("\\D", ""));
                at = end(link);
                write("]");
            } else if (!WAY_BACK.matcher(link.text()).matches()) {
                at = start(link);
                write("[");
                words.forEach(run -> run(run, inCell));
                at = end(link);
                text.closeLink(link.attr("href"), at);
            }
        }
    }

    private static @Nullable Element link(Run run) {
        Node node = run.url() == null ? null : run.from();
        while (node != null && !(node.nameIs("a") && node.hasAttr("href"))) {
            node = node.parent();
        }
        return (Element) node;
    }

    private void run(Run run, boolean inCell) {
        if (run.from() instanceof Gap left) {
            if (!left.getData().isBlank()) {
                at = start(left.original);
                write("<!-- " + left.getData().replaceAll("[<>|]", " ") + " --");
                at = end(left.original);
                write(">");
            }
        } else if (run.from() instanceof TextNode node && node.parent() != null) {
            words(run, node, node.parent());
        } else if (run.equals(Run.LINE) && !inCell) {
            gap = gap.startsWith("\n") ? gap : "\n\n" + margin;
        } else {
            letters(run.text(), false, false);
        }
    }

    private void words(Run run, TextNode node, Element parent) {
        boolean code = parent.nameIs("code") && !node.isBlank();
        String mark = code ? "`" : isBoldAlone(node, parent) ? "**" : "";
        boolean tracked = node.sourceRange().isTracked();
        at = start(mark.isEmpty() ? node : parent);
        write(mark);
        at = start(node);
        if (run.raised() && run.url() == null && NUMBERS.matcher(run.text()).matches() && !node.isBlank()) {
            write(Superscripts.raised(run.text().strip()));
        } else {
            letters(run.text(), code, tracked);
        }
        if (!mark.isEmpty()) {
            text.write(mark, end(parent));
        }
    }

    /** Such a line may be a heading. */
    private static boolean isBoldAlone(TextNode node, Element parent) {
        return (parent.nameIs("b") || parent.nameIs("strong"))
                && parent.childNodeSize() == 1
                && parent.previousSibling() == null
                && parent.nextSibling() == null
                && !node.isBlank();
    }

    /** @param tracked whether to step through the file beside the words, in which an entity has become its character */
    private void letters(String words, boolean code, boolean tracked) {
        words.codePoints().forEach(next -> {
            String letter = Character.toString(next);
            if (Character.isWhitespace(next) || next == 0xFEFF || next == 0) {
                gap = gap.isEmpty() ? " " : gap;
            } else {
                write("\\*_`<>&#|".contains(letter) && !code ? "\\" + letter : letter);
            }
            if (tracked) {
                at = Math.min(html.length(), isEntity(next) ? entity.end() : at + letter.length());
            }
        });
    }

    private boolean isEntity(int letter) {
        return html.startsWith("&", at)
                && entity.region(at, html.length()).lookingAt()
                && (letter != '&'
                        || entity.group().startsWith("&#")
                        || !Entities.getByName(entity.group().replaceAll("[&;]", ""))
                                .isEmpty());
    }

    private void write(String markup) {
        if (!markup.isEmpty()) {
            text.write((text.isEmpty() ? gap.stripLeading() : gap) + markup, at);
            gap = "";
        }
    }

    /** Words that are not in the file, such as a formula's, have the place of their element. */
    private int start(Node node) {
        Node known = node.sourceRange().isTracked() || node.parent() == null ? node : node.parent();
        return known.sourceRange().isTracked() ? known.sourceRange().startPos() : at;
    }

    private int end(Node node) {
        Range range = node instanceof Element element ? element.endSourceRange() : node.sourceRange();
        return range.isTracked() ? Math.max(0, range.endPos() - 1) : at;
    }
}
