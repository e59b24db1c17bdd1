package dev.sillok.text.documents;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** What a Word file's styles and lists make of its paragraphs. It counts list items, so ask in the order of the text. */
final class DocxStyles {
    private static final int LEVELS = 9;

    /** Styles may be based on each other in a ring. */
    private static final int MAX_ANCESTORS = 12;

    /** Stands for the style of a paragraph that names none. */
    private static final String USUAL = "";

    /** In twips: Word's own indent for each level. */
    private static final int INDENT = 720;

    /** Markdown's own numbers, and those of a list of references. */
    private static final Pattern MARKED = Pattern.compile("- .*|\\d++[.)] |\\[\\d++] ");

    private static final Pattern HEADING = Pattern.compile("(?i)title|heading ?([1-9])");
    private static final Pattern PLACEHOLDER = Pattern.compile("%([1-9])");

    private final Map<String, Element> styles = new HashMap<>();
    private final Map<String, Element> lists = new HashMap<>();
    private final Map<String, Element> definitions = new HashMap<>();

    /** How many items each level has had, by the list's definition. Lists that share one count on from each other. */
    private final Map<String, int[]> counts = new HashMap<>();

    /** The run properties of each style and of its ancestors. */
    private final Map<String, List<Element>> runProperties = new HashMap<>();

    private final List<Element> defaults;

    /** The indents of the list items that the next one may be nested in, the innermost first. */
    private final Deque<Integer> indents = new ArrayDeque<>();

    DocxStyles(OfficeParts parts) {
        Element sheet = parts.get("word/styles.xml");
        for (Element style : sheet.getElementsByTag("style")) {
            styles.put(style.attr("styleId"), style);
            if (style.attr("type").equals("paragraph") && style.attr("default").matches("1|true|on")) {
                styles.put(USUAL, style);
            }
        }
        defaults = OfficeParts.find(sheet, "styles", "docDefaults", "rPrDefault", "rPr").stream()
                .toList();
        Element numbering = parts.get("word/numbering.xml");
        numbering.getElementsByTag("num").forEach(list -> lists.put(list.attr("numId"), list));
        numbering.getElementsByTag("abstractNum").forEach(list -> definitions.put(list.attr("abstractNumId"), list));
    }

    /** What stands before a paragraph's words: a heading's hashes, a bullet, a number or nothing. */
    String marker(Element paragraph) {
        List<Element> lineage = lineage(paragraph, "pPr", "pStyle");
        String list = inherited(lineage, "pPr", "numPr", "numId").orElse("0");
        int level = level(inherited(lineage, "pPr", "numPr", "ilvl")).orElse(0);
        String item = item(list, level);
        Matcher named = HEADING.matcher(inherited(lineage, "name")
                .or(() -> OfficeParts.value(paragraph, "pPr", "pStyle"))
                .orElse(""));
        Optional<Integer> heading = named.matches()
                ? Optional.of(named.group(1) == null ? 0 : Integer.parseInt(named.group(1)) - 1)
                : level(inherited(lineage, "pPr", "outlineLvl"));
        if (heading.isPresent() || item.isEmpty()) {
            if (paragraph.hasText()) {
                indents.clear();
            }
            return heading.map(rank -> "#".repeat(Math.min(rank + 1, 6)) + " ").orElse("") + item;
        }
        return "    ".repeat(depth(lineage, list, level))
                + (MARKED.matcher(item).matches() ? item : "- " + item);
    }

    /** It goes by the indent too, as Word's styles for nested bullets are each the first level of a list. */
    private int depth(List<Element> lineage, String id, int level) {
        var holders = new ArrayList<>(lineage);
        Element list = lists.get(id);
        if (list != null) {
            holders.addAll(
                    1, rules(list, OfficeParts.value(list, "abstractNumId").orElse(""), level));
        }
        int indent = level
                + attribute(holders, "left", "pPr", "ind")
                        .or(() -> attribute(holders, "start", "pPr", "ind"))
                        .filter(twips -> twips.matches("-?\\d{1,6}"))
                        .map(Integer::parseInt)
                        .orElse(INDENT * (level + 1));
        while (!indents.isEmpty() && (indents.element() >= indent || indents.size() >= LEVELS)) {
            indents.pop();
        }
        indents.push(indent);
        return indents.size() - 1;
    }

    List<Element> defaults() {
        return defaults;
    }

    /** The properties that a run has from its character style, from its paragraph's and from its table's. */
    List<List<Element>> ofRun(Element run) {
        var levels = new ArrayList<List<Element>>();
        OfficeParts.value(run, "rPr", "rStyle").ifPresent(style -> levels.add(runProperties(style)));
        Element paragraph = around(run, "p");
        if (paragraph != null) {
            levels.add(
                    runProperties(OfficeParts.value(paragraph, "pPr", "pStyle").orElse(USUAL)));
        }
        Optional.ofNullable(around(run, "tbl"))
                .flatMap(table -> OfficeParts.value(table, "tblPr", "tblStyle"))
                .ifPresent(style -> levels.add(runProperties(style)));
        return levels;
    }

    boolean mayBeShaded(Element run) {
        Element paragraph = around(run, "p");
        return paragraph == null
                || around(run, "tbl") != null
                || inherited(lineage(paragraph, "pPr", "pStyle"), "pPr", "shd").isPresent();
    }

    private static @Nullable Element around(Element inner, String name) {
        Element outer = inner.parent();
        while (outer != null && !outer.nameIs(name)) {
            outer = outer.parent();
        }
        return outer;
    }

    private List<Element> runProperties(String style) {
        return runProperties.computeIfAbsent(
                style,
                id -> Stream.ofNullable(styles.get(id))
                        .flatMap(own -> lineage(own, "basedOn").stream())
                        .flatMap(holder -> OfficeParts.find(holder, "rPr").stream())
                        .toList());
    }

    private static Optional<Integer> level(Optional<String> written) {
        return written.filter(value -> value.matches("[0-8]")).map(Integer::parseInt);
    }

    private List<Element> lineage(Element element, String... styleName) {
        var lineage = new ArrayList<>(List.of(element));
        Optional<Element> style = OfficeParts.value(element, styleName).map(styles::get);
        while (style.isPresent() && lineage.size() < MAX_ANCESTORS) {
            lineage.add(style.get());
            style = OfficeParts.value(style.get(), "basedOn").map(styles::get);
        }
        return lineage;
    }

    private static Optional<String> inherited(List<Element> lineage, String... path) {
        return lineage.stream()
                .flatMap(holder -> OfficeParts.value(holder, path).stream())
                .findFirst();
    }

    private String item(String id, int level) {
        Element list = lists.get(id);
        if (list == null) {
            return id.equals("0") ? "" : "- ";
        }
        String shared = OfficeParts.value(list, "abstractNumId").orElse("");
        List<Element> rules = rules(list, shared, level);
        String format = inherited(rules, "numFmt").orElse("bullet");
        if (format.equals("bullet") || format.equals("none")) {
            return format.equals("none") ? "" : "- " + box(rules);
        }
        boolean restarts =
                OfficeParts.find(list, "lvlOverride", "startOverride").isPresent();
        int[] count = counts.computeIfAbsent(restarts ? "list " + id : shared, unseen -> new int[LEVELS]);
        count[level]++;
        Arrays.fill(count, level + 1, LEVELS, 0);
        String label = PLACEHOLDER
                .matcher(inherited(rules, "lvlText").orElse("%" + (level + 1) + "."))
                .replaceAll(found -> {
                    int shown = Integer.parseInt(found.group(1)) - 1;
                    return number(rules(list, shared, shown), Math.max(1, count[shown]));
                });
        return Draft.plain(label) + " ";
    }

    /** A bullet says nothing, unless it is a box or a cross. */
    private static String box(List<Element> rules) {
        String font = attribute(rules, "ascii", "rPr", "rFonts").orElse("");
        return switch (SymbolFonts.read(font, inherited(rules, "lvlText").orElse(""))) {
            case "☐", "□", "◻", "⬜", "❏", "❐", "❑", "❒" -> "[ ] ";
            case "☑", "☒", "✅" -> "[x] ";
            case "✗", "✘", "❌" -> "✗ ";
            default -> "";
        };
    }

    private static Optional<String> attribute(List<Element> holders, String name, String... path) {
        return holders.stream()
                .flatMap(holder -> OfficeParts.find(holder, path).stream())
                .map(found -> found.attr(name))
                .filter(value -> !value.isEmpty())
                .findFirst();
    }

    /** The list's own rule for a level, and then its definition's. */
    private List<Element> rules(Element list, String shared, int level) {
        return Stream.concat(Stream.of(list), Stream.ofNullable(definitions.get(shared)))
                .flatMap(holder -> holder.getElementsByAttributeValue("ilvl", String.valueOf(level)).stream())
                .toList();
    }

    private static String number(List<Element> rules, int count) {
        int number = count
                - 1
                + inherited(rules, "startOverride")
                        .or(() -> inherited(rules, "start"))
                        .filter(start -> start.matches("\\d{1,6}"))
                        .map(Integer::parseInt)
                        .orElse(1);
        String format = inherited(rules, "numFmt").orElse("");
        String spelt = String.valueOf(number);
        if (format.endsWith("Letter") && number >= 1 && number <= 26) {
            spelt = Character.toString('a' + number - 1);
        } else if (format.endsWith("Roman") && number >= 1 && number < 40) {
            spelt = "x".repeat(number / 10) + ",i,ii,iii,iv,v,vi,vii,viii,ix".split(",", -1)[number % 10];
        }
        return format.startsWith("upper") ? spelt.toUpperCase(Locale.ROOT) : spelt;
    }
}
