package dev.sillok.text.documents;

import dev.sillok.text.documents.StyleSheet.Rule;
import dev.sillok.text.documents.StyleSheet.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/**
 * Works out how an element looks by the page's own style sheets and its inline style. As in a browser, rules are filed
 * under an id, a class or a tag, so that an element meets only the few that could match it.
 */
final class Cascade {
    private static final int MAX_TESTS = 10_000_000;

    /** Such a rule holds only until the page's scripts have run. */
    private static final Pattern EARLY =
            Pattern.compile("no-?js|cloak|[.-](?:pre)?load(?:ing)?\\b|:not\\(\\.(?:js|\\S*loaded)\\)");

    private record Entry(StyleSelector selector, Rule rule, boolean suspect, int order) {}

    private static final Comparator<Entry> PRECEDENCE = Comparator.comparing(
                    (Entry entry) -> !entry.rule().layered())
            .thenComparingInt(entry -> entry.selector().specificity())
            .thenComparingInt(Entry::order);

    private final Map<String, List<Entry>> all = new HashMap<>();
    private final Map<String, List<Entry>> suspects = new HashMap<>();
    private final Map<String, Look> inline = new HashMap<>();
    private final Set<String> inPage = new HashSet<>();
    private final Document page;
    private final boolean onWhite;
    private int rules;
    private int tests;

    /** @param onWhite whether the page is white wherever its own sheets do not say otherwise */
    Cascade(Document page, Tags tags, boolean onWhite) {
        this.page = page;
        this.onWhite = onWhite;
        if (!tags.named("style").isEmpty()) {
            tags.having("id").forEach(element -> inPage.add("#" + element.id()));
            tags.having("class").forEach(element -> Tags.classes(element).forEach(name -> inPage.add("." + name)));
        }
        for (Element sheet : tags.named("style")) {
            if (sheet.closest("noscript, template") == null) {
                StyleSheet.read(sheet.data(), Media.of(sheet.attr("media")), this::file);
            }
        }
    }

    private void file(Rule rule) {
        Watch.check();
        for (String css : StyleSheet.split(rule.selectors())) {
            var selector = new StyleSelector(css);
            String key = css.contains("::") ? null : selector.key(inPage);
            boolean suspect = key != null && isSuspect(new Look(rule.values()));
            if (key != null && !(suspect && EARLY.matcher(css).find())) {
                var entry = new Entry(selector, rule, suspect, rules++);
                all.computeIfAbsent(key, unseen -> new ArrayList<>()).add(entry);
                if (suspect) {
                    suspects.computeIfAbsent(key, unseen -> new ArrayList<>()).add(entry);
                }
            }
        }
    }

    private boolean isSuspect(Look look) {
        return look.isSuspect() || (onWhite && look.isWhite());
    }

    /** Most elements meet nothing that could hide them, and need no more work. */
    boolean isSuspect(Element element) {
        return ((element.hasAttr("style") || element.nameIs("font")) && isSuspect(inline(element)))
                || !matching(suspects, element).isEmpty();
    }

    Look inline(Element element) {
        String ink = element.nameIs("font") && element.hasAttr("color") ? "color:" + element.attr("color") + ";" : "";
        return inline.computeIfAbsent(ink + element.attr("style"), style -> new Look(StyleSheet.inline(style)));
    }

    /**
     * One for each screen.
     *
     * @param wholeOnly whether to pass over the rules that hide it only by where it stands or by the state that it is in
     */
    List<Look> looks(Element element, boolean wholeOnly) {
        List<Entry> entries = matching(all, element);
        entries.removeIf(
                entry -> wholeOnly && entry.suspect() && !entry.selector().isOneName());
        entries.sort(PRECEDENCE);
        var looks = new ArrayList<Look>();
        for (int screen = 0; screen < Media.WIDTHS.size(); screen++) {
            var values = new HashMap<String, Value>();
            for (Entry entry : entries) {
                Media media = entry.rule().media();
                if (((entry.suspect() ? media.surely() : media.perhaps()) & (1 << screen)) != 0) {
                    override(values, entry.rule().values());
                }
            }
            override(values, inline(element).values());
            looks.add(new Look(values));
        }
        return looks;
    }

    private static void override(Map<String, Value> values, Map<String, Value> later) {
        later.forEach((name, value) -> values.merge(name, value, Value::overriddenBy));
    }

    private List<Entry> matching(Map<String, List<Entry>> index, Element element) {
        var found = new ArrayList<Entry>();
        if (!index.isEmpty()) {
            var keys = new ArrayList<>(List.of("*", element.normalName(), "#" + element.id()));
            Tags.classes(element).forEach(name -> keys.add("." + name));
            for (String key : keys) {
                for (Entry entry : index.getOrDefault(key, List.of())) {
                    tests += entry.selector().cost(element);
                    Unfit.past(tests, MAX_TESTS, "tests of a style rule against an element");
                    if (entry.selector().matches(element, page)) {
                        found.add(entry);
                    }
                }
            }
            Watch.check();
        }
        return found;
    }
}
