package dev.sillok.text.documents;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.select.NodeFilter;

/** Removes what a person who opens the page does not see as its text. */
final class Hidden {
    private static final Set<String> NOT_TEXT = Set.of(
            "script style noscript template svg iframe object canvas audio video button select textarea datalist rt rp annotation title"
                    .split(" "));
    private static final Set<String> CLASSES =
            Set.of("hidden hide d-none is-hidden sr-only visually-hidden visuallyhidden screen-reader-text".split(" "));

    /** Such as {@code md:block} and {@code d-lg-flex}, which show it again on a wide screen. */
    private static final Pattern RESPONSIVE = Pattern.compile("\\b(?:sm|md|lg|xl)[:-](?:block|flex|inline|grid|table)");

    private static final Pattern UNSEEN = Pattern.compile(
            "(?i)(?<![\\w-])(?:display\\s*+:\\s*+none|visibility\\s*+:\\s*+hidden|(?:left|text-indent)\\s*+:\\s*+-\\d{4})");

    /** Layouts set these on a wrapper and undo them within it, or by a script, so they hide only an element's own words. */
    private static final Pattern FAINT = Pattern.compile("(?i)(?<![\\w-])(?:opacity|font-size)\\s*+:\\s*+0(?![.\\d])");

    private static final Pattern SIMPLE_SELECTOR = Pattern.compile("[.#][\\w-]++");

    private final Set<String> selectors = new HashSet<>();

    private Hidden() {}

    static void strip(Document page) {
        var hidden = new Hidden();
        page.getElementsByTag("style").stream()
                .filter(sheet -> !sheet.attr("media").matches("print|.*\\(.*"))
                .forEach(sheet -> hidden.learn(sheet.data()));
        page.body()
                .filter((node, depth) -> depth > 0 && node instanceof Element element && hidden.hides(element)
                        ? NodeFilter.FilterResult.REMOVE
                        : NodeFilter.FilterResult.CONTINUE);
    }

    /** Takes the rules that hide one class or id on every screen. */
    private void learn(String sheet) {
        int depth = 0;
        int start = 0;
        int open = 0;
        for (int at = 0; at < sheet.length(); at++) {
            if (sheet.charAt(at) == '{' && depth++ == 0) {
                open = at;
            } else if (sheet.charAt(at) == '}' && depth > 0 && --depth == 0) {
                String rule = sheet.substring(open, at);
                if ((rule.contains("none") || rule.contains("hidden"))
                        && UNSEEN.matcher(rule).find()) {
                    Stream.of(sheet.substring(start, open).split(","))
                            .map(String::strip)
                            .filter(SIMPLE_SELECTOR.asMatchPredicate())
                            .forEach(selectors::add);
                }
                start = at + 1;
            }
        }
    }

    private boolean hides(Element element) {
        if (NOT_TEXT.contains(element.normalName()) || (element.nameIs("dialog") && !element.hasAttr("open"))) {
            return true;
        }
        String style = element.attr("style");
        if ((element.hasAttr("hidden") && !element.attr("hidden").equals("until-found"))
                || (!style.isEmpty()
                        && (UNSEEN.matcher(style).find()
                                || (FAINT.matcher(style).find()
                                        && !element.ownText().isEmpty())))) {
            return true;
        }
        // A whole page is marked so while a dialog covers it, or until its scripts have run.
        return (element.attr("aria-hidden").equalsIgnoreCase("true") || isStyledAway(element))
                && element.selectFirst("main, h1") == null;
    }

    private boolean isStyledAway(Element element) {
        return (element.hasAttr("id") && selectors.contains("#" + element.id()))
                || (element.hasAttr("class")
                        && element.classNames().stream()
                                .anyMatch(name -> CLASSES.contains(name) || selectors.contains("." + name))
                        && !RESPONSIVE.matcher(element.className()).find());
    }
}
