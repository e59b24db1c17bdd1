package dev.sillok.text.documents;

import com.google.common.base.CharMatcher;
import dev.sillok.snapshot.Pages;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

/** Lays a page out as blocks, in the order of its markup. */
final class Flow {
    private static final Set<String> BLOCKS =
            Set.of(("address article aside blockquote body caption center dd details dialog div dl dt fieldset"
                            + " figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol p pre section summary"
                            + " table tbody td tfoot th thead tr ul")
                    .split(" "));
    private static final Set<String> LISTS = Set.of("ul", "ol", "menu", "dd");
    private static final Pattern HOST = Pattern.compile("(?i)https?://(?:www\\.)?([^/?#]*+)");
    private static final Pattern RAISED = Pattern.compile("vertical-align\\s*:\\s*super");
    private static final CharMatcher PLAIN = CharMatcher.inRange('!', '~').and(CharMatcher.isNot('\\'));
    private static final Run COLON = Run.of(":");

    private final List<PageBlock> blocks = new ArrayList<>();
    private final String site;
    private final String root;
    private List<Run> runs = new ArrayList<>();
    private List<Element> times = new ArrayList<>();
    private String marker = "";
    private boolean oneLine;
    private int depth;
    private int size;
    private int inward;
    private int outward;

    /** The last character of the block so far, and the gap after it if words that were there kept it from the next. */
    private char last = ' ';

    private @Nullable Gap parting;

    private Flow(String base) {
        Matcher parts = HOST.matcher(base);
        this.site = host(base);
        this.root = parts.lookingAt() ? base.substring(0, parts.end(1)) : "";
    }

    static List<PageBlock> of(Element body) {
        var flow = new Flow(body.baseUri());
        flow.block(body, "", null);
        return flow.blocks;
    }

    static boolean isBlock(Element element) {
        return BLOCKS.contains(element.normalName());
    }

    /** Of a heading, and 0 for anything else. */
    static int level(Element element) {
        String name = element.normalName();
        return name.length() == 2 && isBlock(element) && Character.isDigit(name.charAt(1)) ? name.charAt(1) - '0' : 0;
    }

    private void block(Element element, String own, @Nullable String url) {
        Watch.check();
        marker = own.isEmpty() ? marker : own;
        int nested = LISTS.contains(element.normalName()) || (element.nameIs("li") && depth == 0) ? 1 : 0;
        depth += nested;
        PageTable table = element.nameIs("table") ? new PageTable(element) : null;
        if (table != null && table.holdsData()) {
            oneLine = true;
            Consumer<BlockWriter> rows = table.read(this::cell);
            end(element, rows);
            table.gaps().forEach(gap -> runs.add(new Run("", null, false, gap)));
        } else {
            oneLine = table != null && table.isOneLine();
            inline(element, element, url, false);
            if (element.nameIs("dt") && size > 0) {
                colon();
            }
        }
        end(element, null);
        depth -= nested;
        marker = own.isEmpty() ? marker : "";
    }

    /** A term leads in to its definitions. */
    private void colon() {
        while (runs.get(runs.size() - 1).from() instanceof TextNode text && text.isBlank() && runs.size() > 1) {
            runs.remove(runs.size() - 1);
        }
        Run end = runs.remove(runs.size() - 1);
        runs.add(new Run(end.text().stripTrailing(), end.url(), end.raised(), end.from()));
        if (!Run.join(runs).matches("(?s).*[:?.：]")) {
            runs.add(COLON);
        }
    }

    private void inline(Element parent, Element owner, @Nullable String url, boolean raised) {
        int number = parent.nameIs("ol") ? number(parent, "start", 1) : 0;
        for (Node node = parent.firstChild(); node != null; node = node.nextSibling()) {
            if (node instanceof TextNode text) {
                words(text, url, raised, owner.nameIs("pre"));
            } else if (node instanceof Gap gap) {
                runs.add(new Run("", null, false, gap));
                parting = gap.parts ? gap : parting;
            } else if (node instanceof Element child && isBlock(child)) {
                if (oneLine) {
                    space(Run.SPACE);
                    inline(child, owner, url, raised);
                    space(Run.SPACE);
                } else {
                    end(owner, null);
                    number = number(child, "value", number);
                    block(child, marker(child, parent.nameIs("ol") ? number++ + ". " : "- "), url);
                }
            } else if (node instanceof Element child) {
                phrase(child, owner, url, raised);
            }
        }
    }

    private void phrase(Element element, Element owner, @Nullable String url, boolean raised) {
        boolean link = element.nameIs("a") && element.hasAttr("href");
        if (element.nameIs("br")) {
            space(Run.LINE);
        } else if (element.nameIs("time")) {
            times.add(element);
        } else if (link && !element.hasText()) {
            runs.add(new Run("", "", false, element));
        }
        boolean up = element.nameIs("sup")
                || (element.hasAttr("style")
                        && RAISED.matcher(element.attr("style")).find());
        inline(element, owner, link ? target(element) : url, raised || up);
    }

    private static String marker(Element element, String item) {
        if (level(element) > 0) {
            return "#".repeat(level(element)) + " ";
        }
        return element.nameIs("li") || element.nameIs("dd") ? item : "";
    }

    /** Empty for a link that leads to no other page. A name linked to its own front page is only a name. */
    private String target(Element link) {
        String url = absolute(link);
        Matcher parts = HOST.matcher(url);
        boolean onlyName = parts.lookingAt()
                && url.length() - parts.end() <= 1
                && PageHead.letters(parts.group(1)).contains(PageHead.letters(link.text()));
        return onlyName ? "" : url.replace(" ", "%20");
    }

    /** The parser is slow to resolve a link, and most need no resolving. */
    private String absolute(Element link) {
        String href = link.attr("href");
        if (href.startsWith("#") || href.startsWith("javascript:") || (root.isEmpty() && !href.contains(":"))) {
            return "";
        } else if (href.contains("/.") || !PLAIN.matchesAllOf(href)) {
            return link.absUrl("href");
        } else if (href.startsWith("https://") || href.startsWith("http://")) {
            return href;
        } else if (href.startsWith("/") && !root.isEmpty()) {
            return (href.startsWith("//") ? root.substring(0, root.indexOf('/')) : root) + href;
        }
        return link.absUrl("href");
    }

    private void space(Run space) {
        runs.add(space);
        last = ' ';
    }

    private void words(TextNode node, @Nullable String url, boolean raised, boolean keepsLines) {
        String words = node.getWholeText();
        if (words.isEmpty()) {
            return;
        }
        if (parting != null && isParted(parting, node)) {
            space(Run.SPACE);
        }
        parting = null;
        last = words.charAt(words.length() - 1);
        int weight = 0;
        for (int at = 0; at < words.length(); at++) {
            char letter = words.charAt(at);
            weight += Draft.isSpace(letter) ? 0 : letter >= '\u3040' && letter <= '\uD7AF' ? 3 : 1;
        }
        size += weight;
        if (url != null && !raised && weight > 0) {
            boolean leaves = Pages.isWeb(url) && !host(url).equals(site);
            outward += leaves ? weight : 0;
            inward += leaves ? 0 : weight;
        }
        String[] lines = keepsLines ? words.split("\n", -1) : new String[] {words};
        for (int line = 0; line < lines.length; line++) {
            if (line > 0) {
                runs.add(Run.LINE);
            }
            runs.add(new Run(lines[line], url, raised, node));
        }
    }

    /** Whether the words on each side of a gap need a space. A correction within a word does not. */
    private boolean isParted(Gap gap, TextNode next) {
        boolean spaced = gap.getData().chars().anyMatch(Draft::isSpace);
        return ".,;:!?)%".indexOf(next.getWholeText().charAt(0)) < 0
                && Character.getType(last) != Character.CURRENCY_SYMBOL
                && (spaced
                        || (Character.isLetterOrDigit(last)
                                && !(next.parentNode() instanceof Element parent && parent.nameIs("ins"))));
    }

    private void end(Element owner, @Nullable Consumer<BlockWriter> table) {
        if (size > 0) {
            blocks.add(new PageBlock(
                    owner, marker, depth, runs, Draft.plain(Run.join(runs)), size, inward, outward, times, table));
            marker = "";
        } else if (runs.stream().anyMatch(run -> run.from() != null && !(run.from() instanceof TextNode))) {
            blocks.add(new PageBlock(owner, "", depth, runs, "", 0, 0, 0, times, null));
        }
        runs = new ArrayList<>();
        times = new ArrayList<>();
        oneLine = false;
        last = ' ';
        size = 0;
        inward = 0;
        outward = 0;
    }

    private List<Run> cell(Element cell) {
        int from = runs.size();
        last = ' ';
        inline(cell, cell, null, false);
        List<Run> words = List.copyOf(runs.subList(from, runs.size()));
        runs.add(Run.SPACE);
        return words;
    }

    static int number(Element element, String attribute, int otherwise) {
        String written = element.attr(attribute).strip();
        return !written.isEmpty() && written.matches("\\d{1,6}") ? Integer.parseInt(written) : otherwise;
    }

    private static String host(String url) {
        Matcher parts = HOST.matcher(url);
        return parts.lookingAt() ? parts.group(1) : "";
    }
}
