package dev.sillok.text.documents;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** What a Word file's styles and lists make of its paragraphs. It counts list items, so ask in the order of the text. */
final class DocxStyles {
    private static final int LEVELS = 9;

    /** Styles may be based on each other in a ring. */
    private static final int MAX_ANCESTORS = 12;

    private static final Pattern HEADING = Pattern.compile("(?i)title|heading ?([1-9])");
    private static final Pattern PLACEHOLDER = Pattern.compile("%([1-9])");

    private final Map<String, Element> styles = new HashMap<>();
    private final Map<String, Element> lists = new HashMap<>();
    private final Map<String, Element> definitions = new HashMap<>();

    /** How many items each level has had, by the list's definition. Lists that share one count on from each other. */
    private final Map<String, int[]> counts = new HashMap<>();

    DocxStyles(OfficeParts parts) {
        parts.get("word/styles.xml")
                .getElementsByTag("style")
                .forEach(style -> styles.put(style.attr("styleId"), style));
        Element numbering = parts.get("word/numbering.xml");
        numbering.getElementsByTag("num").forEach(list -> lists.put(list.attr("numId"), list));
        numbering.getElementsByTag("abstractNum").forEach(list -> definitions.put(list.attr("abstractNumId"), list));
    }

    /** What stands before a paragraph's words: a heading's hashes, a bullet, a number or nothing. */
    String marker(Element paragraph) {
        List<Element> lineage = lineage(paragraph, "pPr", "pStyle");
        String item = inherited(lineage, "pPr", "numPr", "numId")
                .map(list -> item(
                        list, level(inherited(lineage, "pPr", "numPr", "ilvl")).orElse(0)))
                .orElse("");
        Matcher named = HEADING.matcher(inherited(lineage, "name")
                .or(() -> OfficeParts.value(paragraph, "pPr", "pStyle"))
                .orElse(""));
        Optional<Integer> heading = named.matches()
                ? Optional.of(named.group(1) == null ? 0 : Integer.parseInt(named.group(1)) - 1)
                : level(inherited(lineage, "pPr", "outlineLvl"));
        return heading.map(level -> "#".repeat(Math.min(level + 1, 6)) + " ").orElse("") + item;
    }

    boolean isRaised(Element run) {
        return inherited(lineage(run, "rPr", "rStyle"), "rPr", "vertAlign")
                .orElse("")
                .equals("superscript");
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
            return format.equals("none") ? "" : "- ";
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
