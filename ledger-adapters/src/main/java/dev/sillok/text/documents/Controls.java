package dev.sillok.text.documents;

import dev.sillok.snapshot.LeftOut;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

/** Writes the state of a page's form controls into its text. */
final class Controls {
    private static final Set<String> BOXES = Set.of("checkbox", "radio", "switch", "menuitemcheckbox", "menuitemradio");

    /** A box stands within so many wrappers of its words. */
    private static final int REACH = 4;

    private final Map<String, Element> labels = new HashMap<>();
    private final Map<String, Element> ids;

    /** How many boxes each of their wrappers holds. */
    private final Map<Element, Integer> held = new HashMap<>();

    private Controls(Tags tags) {
        ids = tags.byId();
        tags.having("for").forEach(label -> labels.putIfAbsent(label.attr("for"), label));
    }

    /** Editors export their task lists with a mark on each item, and draw the box by a style. */
    static boolean isBox(Element element) {
        return element.nameIs("input")
                ? BOXES.contains(element.attr("type").toLowerCase(Locale.ROOT))
                : BOXES.contains(element.attr("role"))
                        || (element.nameIs("li") && element.hasAttr("data-checked"))
                        || (element.attr("class").contains("checkbox-o")
                                && (element.hasClass("checkbox-on") || element.hasClass("checkbox-off")));
    }

    /** @return the gaps that are left by the options that were not chosen */
    static List<Gap> spell(Tags tags) {
        var gaps = new ArrayList<Gap>();
        tags.named("select").forEach(select -> choose(select, gaps));
        for (Element element : tags.having("role")) {
            if (element.attr("role").equals("option")
                    && !element.attr("aria-selected").equals("true")
                    && element.ownerDocument() != null) {
                gaps.add(new Gap(LeftOut.HIDDEN, element.text(), element, true));
                element.replaceWith(gaps.get(gaps.size() - 1));
            }
        }
        // The words on a button are no part of the text, unless they are the heading of what it opens.
        Stream.concat(tags.named("button").stream(), tags.named("textarea").stream())
                .filter(control -> !isBox(control) && !isHeading(control))
                .forEach(control -> control.attr("title", control.text()).empty());

        var boxes = new LinkedHashSet<Element>();
        Stream.of(tags.named("input"), tags.having("role"), tags.having("data-checked"), tags.named("div"))
                .flatMap(List::stream)
                .filter(element -> isBox(element) && element.ownerDocument() != null)
                .filter(box -> box.nameIs("input") || box.selectFirst("input") == null)
                .forEach(boxes::add);
        if (!boxes.isEmpty()) {
            var controls = new Controls(tags);
            boxes.forEach(box -> wrappers(box).forEach(wrapper -> controls.held.merge(wrapper, 1, Integer::sum)));
            // All places are found first, as a mark is text itself.
            var places = new HashMap<Element, @Nullable TextNode>();
            boxes.forEach(box -> places.put(box, controls.words(box)));
            boxes.forEach(box -> mark(box, places.get(box)));
        }
        return gaps;
    }

    private static boolean isHeading(Element control) {
        return control.nameIs("button")
                && wrappers(control)
                        .limit(3)
                        .anyMatch(wrapper -> Flow.level(wrapper) > 0 || wrapper.nameIs("dt") || wrapper.nameIs("th"));
    }

    /** Where nothing is marked as selected, the first option is only what the browser offers. */
    private static void choose(Element select, List<Gap> gaps) {
        List<Element> chosen = select.select("option[selected]");
        if (!select.hasAttr("multiple") && chosen.size() > 1) {
            chosen = chosen.subList(chosen.size() - 1, chosen.size());
        }
        List<String> words = chosen.stream().map(Element::text).toList();
        chosen.forEach(Element::remove);
        var rest = new Gap(LeftOut.HIDDEN, select.text(), select, true);
        gaps.add(rest);
        select.empty().appendChild(rest).appendText(words.isEmpty() ? "" : " " + String.join(", ", words) + " ");
    }

    private static void mark(Element box, @Nullable TextNode words) {
        boolean ticked = box.nameIs("input")
                ? box.hasAttr("checked")
                : box.attr("aria-checked").equals("true")
                        || box.attr("data-checked").equals("true")
                        || box.hasClass("checkbox-on");
        var mark = new TextNode(ticked ? " [x] " : " [ ] ");
        if (words != null) {
            words.before(mark);
        } else if (!box.hasAttr("hidden")) {
            box.prependChild(mark);
        }
    }

    /** The start of what a box is about, unless that is in doubt or in another cell. */
    private @Nullable TextNode words(Element box) {
        Element label = box.hasText() ? box : ids.get(box.attr("aria-labelledby"));
        label = label == null && box.hasAttr("id") ? labels.get(box.id()) : label;
        for (Element wrapper : wrappers(box).toList()) {
            if (label == null && wrapper.hasText()) {
                boolean alone = held.getOrDefault(wrapper, 0) == 1;
                if (!alone || !(wrapper.nameIs("label") || (!box.hasAttr("hidden") && isItem(wrapper)))) {
                    return null;
                }
                label = wrapper;
            }
        }
        if (label == null
                || label.ownerDocument() == null
                || !Objects.equals(label.closest("td, th"), box.closest("td, th"))) {
            return null;
        }
        // A hidden box with a label such as "Menu" works a panel, and says nothing.
        return box.hasAttr("hidden") && (box.className() + box.id()).contains("toggle")
                ? null
                : label.nodeStream(TextNode.class)
                        .filter(text -> !text.isBlank())
                        .findFirst()
                        .orElse(null);
    }

    /** Whether all its words are one statement, or it is a list's item. */
    private static boolean isItem(Element wrapper) {
        return wrapper.nameIs("li")
                || (wrapper.childrenSize() <= REACH
                        && wrapper.textNodes().stream()
                                                .filter(text -> !text.isBlank())
                                                .count()
                                        + wrapper.children().stream()
                                                .filter(Element::hasText)
                                                .count()
                                == 1);
    }

    private static Stream<Element> wrappers(Element element) {
        return Stream.iterate(element.parent(), Objects::nonNull, Element::parent)
                .limit(REACH);
    }
}
