package dev.sillok.text.reading;

import dev.sillok.text.documents.Superscripts;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Entities;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jsoup.select.NodeFilter;
import org.jspecify.annotations.Nullable;

/** Writes a whole HTML page as Markdown, and remembers where in the page each character stood. */
final class HtmlText implements NodeFilter {
    private static final int DEEPEST_LIST = 8;
    private static final Set<String> UNSEEN = Set.of("head", "script", "style", "template", "svg", "noscript");
    private static final Set<String> ASIDE = Set.of("nav", "del", "s", "strike");
    private static final Pattern HIDDEN = Pattern.compile("(?i)display:\\s?none|visibility:\\s?hidden");
    private static final Pattern ENTITY = Pattern.compile("&#?\\w{1,32};");

    private final String html;
    private final Transcript text = new Transcript();

    /** The ids that numbered links point to, which are the footnotes. */
    private final Set<String> notes = new HashSet<>();

    /** The number of the next item of each list. */
    private final IdentityHashMap<Element, Integer> numbers = new IdentityHashMap<>();

    private int at;
    private int items;
    private int quotes;
    private int cells;

    /** What the next words must be preceded by, if they start a block. */
    private @Nullable String opening = "";

    private boolean spaced;
    private boolean code;
    private boolean rowAbove;
    private final CellSpans spans = new CellSpans();

    private HtmlText(String html) {
        this.html = html;
    }

    static Transcript of(String html) {
        var page = new HtmlText(html);
        Document document = Jsoup.parse(html, "", Parser.htmlParser().setTrackPosition(true));
        document.select("a[href^=#]").stream()
                .filter(HtmlText::isNumber)
                .forEach(link -> page.notes.add(link.attr("href").substring(1)));
        document.filter(page);
        page.write("\n");
        return page.text;
    }

    private static boolean isNumber(Element link) {
        return link.text().matches("\\[?\\d{1,3}]?");
    }

    @Override
    public FilterResult head(Node node, int depth) {
        at = node.sourceRange().isTracked() ? node.sourceRange().startPos() : at;
        if (node instanceof TextNode words) {
            words(words.getWholeText());
        } else if (node instanceof Element element) {
            if (UNSEEN.contains(element.normalName()) || whole(element)) {
                return FilterResult.SKIP_ENTIRELY;
            }
            open(element);
        }
        return FilterResult.CONTINUE;
    }

    /** Writes an element that is not read word by word, if this is one. */
    private boolean whole(Element element) {
        String name = element.normalName();
        if (element.hasAttr("hidden") || HIDDEN.matcher(element.attr("style")).find() || ASIDE.contains(name)) {
            inline("<!-- " + element.text().replaceAll("[<>|]", " ") + " -->");
        } else if (name.equals("pre") && cells == 0) {
            write("\n\n```\n" + element.wholeText().replace("```", "'''").stripTrailing() + "\n```");
            opening = "";
        } else if (name.equals("a") && isNumber(element) && element.attr("href").startsWith("#")) {
            inline("[" + element.text().replaceAll("\\D", "") + "]");
        } else if (name.equals("sup")
                && element.childrenSize() == 0
                && element.text().matches("[\\d,–\\- ]+")) {
            inline(Superscripts.raised(element.text()));
        } else {
            return name.equals("a") && element.text().matches("[↩↑^]\\W?");
        }
        at = element.endSourceRange().isTracked() ? element.endSourceRange().endPos() - 1 : at;
        return true;
    }

    private void open(Element element) {
        if (isLayout(element)) {
            block("");
            return;
        }
        switch (element.normalName()) {
            case "h1", "h2", "h3", "h4", "h5", "h6" ->
                block("#".repeat(element.normalName().charAt(1) - '0') + " ");

            case "blockquote" -> quotes++;
            case "li" -> {
                block(item(element));
                items++;
            }
            case "td", "th" -> {
                inline(cells == 0 ? "| ".repeat(1 + spans.skippedBefore(element)) : " ");
                cells++;
            }
            case "br" -> block("");
            case "dd" -> block("- ");
            case "a" -> inline(element.hasAttr("href") ? "[" : "");
            case "b", "strong" -> inline(isAlone(element) ? "**" : "");
            case "code" -> {
                inline("`");
                code = true;
            }
            case "tr" -> spans.nextRow();
            default -> {}
        }
        if (element.isBlock() && opening == null) {
            block("");
        }
    }

    @Override
    public FilterResult tail(Node node, int depth) {
        if (node instanceof Element element && !isLayout(element)) {
            at = element.endSourceRange().isTracked()
                    ? Math.max(0, element.endSourceRange().endPos() - 1)
                    : at;
            switch (element.normalName()) {
                case "li" -> items--;
                case "blockquote" -> quotes--;
                case "td", "th" -> {
                    write(" ");
                    cells--;
                }
                case "a" -> write(element.hasAttr("href") ? Links.closing(element.attr("href")) : "");
                case "b", "strong" -> write(isAlone(element) ? "**" : "");
                case "code" -> {
                    write("`");
                    code = false;
                }
                case "dt" -> write(element.text().matches(".*[^:?.]") ? ":" : "");
                case "tr" -> rowAbove = true;
                case "table" -> rowAbove = false;
                default -> {}
            }
            if (element.isBlock() && !element.nameIs("td") && !element.nameIs("th")) {
                block("");
            }
        }
        return FilterResult.CONTINUE;
    }

    /** A row of one cell lays the page out, and is no table. */
    private static boolean isLayout(Element element) {
        Element row = element.nameIs("td") ? element.parent() : element;
        return row != null
                && row.nameIs("tr")
                && row.previousElementSibling() == null
                && isOnlyCell(row.firstElementChild());
    }

    private static boolean isOnlyCell(@Nullable Element cell) {
        return cell != null && cell.nextElementSibling() == null && !cell.hasAttr("colspan");
    }

    private static boolean isAlone(Element bold) {
        return bold.previousSibling() == null && bold.nextSibling() == null && bold.hasText();
    }

    private String item(Element item) {
        Element list = item.parent();
        if (list == null || !list.nameIs("ol")) {
            return "- ";
        }
        int number = number(item.attr("value"), numbers.getOrDefault(list, number(list.attr("start"), 1)));
        numbers.put(list, number + 1);
        return notes.contains(item.id()) ? "[^" + number + "]: " : number + ". ";
    }

    private static int number(String attribute, int otherwise) {
        return attribute.matches("\\d{1,6}") ? Integer.parseInt(attribute) : otherwise;
    }

    /** A table's row is one line, whatever its cells hold. */
    private void block(String marker) {
        if (cells > 0) {
            spaced = true;
        } else {
            opening = marker;
        }
    }

    private void inline(String markup) {
        if (markup.isEmpty()) {
            return;
        }
        if (opening != null) {
            int indent = Math.min(DEEPEST_LIST, opening.isEmpty() ? items : Math.max(0, items - 1));
            write((text.isEmpty() ? "" : rowAbove ? "\n" : "\n\n")
                    + (quotes > 0 ? "> " : "")
                    + "    ".repeat(indent)
                    + opening);
        } else if (spaced) {
            write(" ");
        }
        opening = null;
        spaced = false;
        write(markup);
    }

    /** Steps through the page beside the parsed text, in which an entity has become its character. */
    private void words(String parsed) {
        Matcher entity = ENTITY.matcher(html);
        parsed.codePoints().forEach(next -> {
            String letter = Character.toString(next);
            if (Character.isWhitespace(next) || next == 0xFEFF || next == 0) {
                spaced = true;
            } else {
                inline("\\*_`<>&#|".contains(letter) && !code ? "\\" + letter : letter);
            }
            boolean escaped = at < html.length()
                    && entity.region(at, html.length()).lookingAt()
                    && !(next == '&'
                            && Entities.getByName(entity.group().replaceAll("[&;]", ""))
                                    .isEmpty()
                            && !entity.group().startsWith("&#"));
            at = Math.min(html.length(), escaped ? entity.end() : at + letter.length());
        });
    }

    private void write(String markup) {
        text.write(markup, at);
    }
}
