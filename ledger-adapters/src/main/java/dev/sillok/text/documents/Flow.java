package dev.sillok.text.documents;

import static java.util.Objects.requireNonNull;

import dev.sillok.snapshot.Pages;
import java.util.ArrayList;
import java.util.Comparator;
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
    private static final Pattern HOST = Pattern.compile("(?i)https?://(?:www\\.)?([^/?#]*+)(.*+)");
    private static final Pattern RAISED = Pattern.compile("vertical-align\\s*:\\s*super");
    private static final int MAX_SPAN = 1_000;

    /** A cell with more than this is a column of the page. */
    private static final int LONGEST_CELL = 1_000;

    private final List<PageBlock> blocks = new ArrayList<>();
    private final String site;
    private List<Run> runs = new ArrayList<>();
    private List<Element> times = new ArrayList<>();
    private String marker = "";
    private boolean inTable;
    private int size;
    private int inward;
    private int outward;

    private Flow(String site) {
        this.site = site;
    }

    static List<PageBlock> of(Element body) {
        var flow = new Flow(host(body.baseUri()));
        flow.block(body, "", null);
        return flow.blocks;
    }

    private void block(Element element, String own, @Nullable String url) {
        Watch.check();
        marker = own.isEmpty() ? marker : own;
        if (element.nameIs("table") && holdsData(element)) {
            table(element);
        } else {
            inline(element, element, url, false);
            end(element, null);
        }
        marker = own.isEmpty() ? marker : "";
    }

    private void inline(Element parent, Element owner, @Nullable String url, boolean raised) {
        int number = number(parent, "start", 1);
        for (Node node = parent.firstChild(); node != null; node = node.nextSibling()) {
            if (node instanceof TextNode text) {
                words(text.getWholeText(), url, raised, owner.nameIs("pre"));
            } else if (node instanceof Element child && BLOCKS.contains(child.normalName())) {
                number = number(child, "value", number);
                if (inTable) {
                    runs.add(Run.SPACE);
                    inline(child, owner, url, raised);
                    runs.add(Run.SPACE);
                } else {
                    end(owner, null);
                    block(child, marker(child, parent.nameIs("ol") ? number++ + ". " : "- "), url);
                }
            } else if (node instanceof Element child) {
                if (child.nameIs("br")) {
                    runs.add(Run.LINE);
                } else if (child.nameIs("time")) {
                    times.add(child);
                }
                boolean up = child.nameIs("sup")
                        || (child.hasAttr("style")
                                && RAISED.matcher(child.attr("style")).find());
                inline(child, owner, child.nameIs("a") && child.hasAttr("href") ? target(child) : url, raised || up);
            }
        }
    }

    private static String marker(Element element, String item) {
        String name = element.normalName();
        return name.length() == 2 && Character.isDigit(name.charAt(1))
                ? "#".repeat(name.charAt(1) - '0') + " "
                : name.equals("li") ? item : "";
    }

    /** Empty for a link that leads to no other page. A name linked to its own front page is only a name. */
    private static String target(Element link) {
        String url = link.attr("href").startsWith("#") ? "" : link.absUrl("href");
        Matcher parts = HOST.matcher(url);
        boolean onlyName = parts.matches()
                && parts.group(2).length() <= 1
                && PageHead.letters(parts.group(1)).contains(PageHead.letters(link.text()));
        return onlyName ? "" : url.replace(" ", "%20");
    }

    private void words(String words, @Nullable String url, boolean raised, boolean keepsLines) {
        int weight = 0;
        for (int at = 0; at < words.length(); at++) {
            char letter = words.charAt(at);
            weight += Draft.isSpace(letter) ? 0 : letter >= '\u3040' && letter <= '\uD7AF' ? 3 : 1;
        }
        size += weight;
        if (url != null && !raised) {
            boolean leaves = Pages.isWeb(url) && !host(url).equals(site);
            outward += leaves ? weight : 0;
            inward += leaves ? 0 : weight;
        }
        String[] lines = keepsLines ? words.split("\n", -1) : new String[] {words};
        for (int line = 0; line < lines.length; line++) {
            if (line > 0) {
                runs.add(Run.LINE);
            }
            runs.add(new Run(lines[line], url, raised));
        }
    }

    private void end(Element owner, @Nullable Consumer<Draft> table) {
        if (size > 0) {
            blocks.add(new PageBlock(
                    owner, marker, runs, Draft.plain(Run.join(runs)), size, inward, outward, times, table));
            marker = "";
        }
        runs = new ArrayList<>();
        times = new ArrayList<>();
        size = 0;
        inward = 0;
        outward = 0;
    }

    private static boolean holdsData(Element table) {
        List<Element> rows = rows(table);
        if (table.attr("role").equals("presentation")
                || rows.stream().filter(row -> row.childrenSize() > 1).count() < 2) {
            return false;
        }
        return rows.get(0).children().stream().anyMatch(cell -> cell.nameIs("th"))
                || rows.stream()
                        .flatMap(row -> row.children().stream())
                        .noneMatch(cell -> cell.selectFirst("table, h1, h2") != null
                                || cell.text().length() > LONGEST_CELL);
    }

    private static List<Element> rows(Element table) {
        return table.children().stream()
                .sorted(Comparator.comparing(section -> section.nameIs("tfoot")))
                .flatMap(section -> section.children().stream())
                .filter(row -> row.nameIs("tr"))
                .toList();
    }

    private void table(Element table) {
        inTable = true;
        List<Run> caption = table.child(0).nameIs("caption") ? cell(table.child(0)) : List.of();
        List<Element> rows = rows(table);
        var grid = new Grid();
        for (int row = 0; row < rows.size(); row++) {
            grid.nextRow();
            for (Element cell : rows.get(row).children()) {
                int down = number(cell, "rowspan", 1);
                int across = Math.max(1, Math.min(number(cell, "colspan", 1), MAX_SPAN));
                grid.add(cell(cell), across, Math.min(down == 0 ? rows.size() : down, rows.size() - row));
            }
        }
        int headers = (int) rows.stream().takeWhile(Flow::isHeader).count();
        inTable = false;
        end(table, draft -> {
            draft.paragraph("", caption);
            grid.write(headers, draft);
        });
    }

    private static boolean isHeader(Element row) {
        return requireNonNull(row.parent()).nameIs("thead")
                || row.children().stream().allMatch(cell -> cell.nameIs("th") || !cell.hasText());
    }

    private List<Run> cell(Element cell) {
        int from = runs.size();
        inline(cell, cell, null, false);
        return List.copyOf(runs.subList(from, runs.size()));
    }

    private static int number(Element element, String attribute, int otherwise) {
        String written = element.attr(attribute).strip();
        return !written.isEmpty() && written.matches("\\d{1,6}") ? Integer.parseInt(written) : otherwise;
    }

    private static String host(String url) {
        Matcher parts = HOST.matcher(url);
        return parts.matches() ? parts.group(1) : "";
    }
}
