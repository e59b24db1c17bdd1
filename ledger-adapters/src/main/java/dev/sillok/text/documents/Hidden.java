package dev.sillok.text.documents;

import dev.sillok.snapshot.LeftOut;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/** Takes out what a person who opens the page does not see as its text, or sees struck out. */
final class Hidden {
    private static final Set<String> NOT_TEXT = Set.of(
            "script style noscript template svg iframe object canvas audio video datalist rt rp title".split(" "));
    private static final Set<String> STRUCK_TAGS = Set.of("del", "s", "strike");

    /** The common frameworks' names, whose rules are in sheets that are not fetched. */
    private static final Set<String> HIDING_CLASSES =
            Set.of("hidden hide invisible d-none is-hidden sr-only visually-hidden visuallyhidden screen-reader-text"
                    .split(" "));

    private static final Set<String> STRIKING_CLASSES =
            Set.of("line-through", "text-decoration-line-through", "strikethrough", "strike-through", "strikeout");

    /** Such as {@code md:block} and {@code d-lg-flex}, which show it again on a wide screen. */
    private static final Pattern RESPONSIVE =
            Pattern.compile("\\b(?:sm|md|lg|xl)[:-](?:block|flex|inline|grid|table|visible)");

    private static final Pattern PANEL = Pattern.compile("(?i)accordion|collaps|faq|\\btabs?(?:\\b|_|pane|content)");

    /** What keeps an element's words from being read, as its children inherit it. */
    private record Veil(boolean struck, boolean invisible, boolean tiny, boolean inkless) {
        static final Veil NONE = new Veil(false, false, false, false);
    }

    private final Cascade cascade;

    /** A whole page is hidden while a dialog covers it, or until its scripts have run. */
    private final Set<Element> frame = new HashSet<>();

    private final Set<String> controlled = new HashSet<>();
    private final Map<Element, Boolean> backdrops = new HashMap<>();
    private final Map<Node, Gap> gaps = new HashMap<>();
    private final List<Runnable> removals = new ArrayList<>();

    /** Whether there are rules or scripts that are not read here, and that may bring words into sight. */
    private final boolean linksSheets;

    private final boolean scripted;

    private Hidden(Document page, Tags tags) {
        linksSheets =
                tags.named("link").stream().anyMatch(link -> link.attr("rel").contains("stylesheet"));
        cascade = new Cascade(page, tags, !linksSheets);
        scripted = !tags.scripts().isEmpty();
        tags.having("aria-controls").forEach(control -> controlled.add(control.attr("aria-controls")));
        frame.add(page.body());
        tags.named("main").forEach(this::frame);
        (scripted ? tags.named("h1") : List.<Element>of()).forEach(this::frame);
    }

    /** Leaves a {@link Gap} wherever there were words, and gives those. */
    static List<Gap> strip(Document page, Tags tags) {
        var hidden = new Hidden(page, tags);
        // Nothing changes until all is known, as a selector may look at an element's neighbours.
        hidden.children(page.body(), Veil.NONE);
        hidden.removals.forEach(Runnable::run);
        hidden.gaps.forEach(Node::replaceWith);
        return List.copyOf(hidden.gaps.values());
    }

    private void frame(Element part) {
        Element element = part;
        while (element != null && frame.add(element)) {
            element = element.parent();
        }
    }

    private void children(Element parent, Veil veil) {
        for (Node node = parent.firstChild(); node != null; node = node.nextSibling()) {
            if (node instanceof Element element) {
                element(element, veil);
            } else if (!veil.equals(Veil.NONE) && node instanceof TextNode text && !text.isBlank()) {
                gaps.put(text, new Gap(veil.struck() ? LeftOut.STRUCK : LeftOut.HIDDEN, text.text(), text, true));
            }
        }
    }

    private void element(Element element, Veil inherited) {
        if (NOT_TEXT.contains(element.normalName())) {
            removals.add(() -> element.replaceWith(new Comment(""))); // Removing it would move all its siblings.
            return;
        }
        boolean styled = !inherited.equals(Veil.NONE) || cascade.isSuspect(element);
        List<Look> looks = List.of();
        if (styled) {
            looks = frame.contains(element)
                    ? List.of(cascade.inline(element))
                    : cascade.looks(element, isPanel(element));
        }
        boolean gone = isMarked(element)
                || always(looks, Look::isGone)
                || (always(looks, Look::isClear) && (!scripted || hasOwnWords(element)));
        if (gone && Controls.isBox(element)) {
            removals.add(() -> element.attr("hidden", true)); // Its label may draw it.
        } else if (gone) {
            gaps.put(element, new Gap(LeftOut.HIDDEN, element.text(), element, false));
        } else {
            children(element, veil(element, looks, inherited));
        }
    }

    private Veil veil(Element element, List<Look> looks, Veil inherited) {
        boolean struck = inherited.struck()
                || STRUCK_TAGS.contains(element.normalName())
                || element.attr("role").equals("deletion")
                || hasClass(element, STRIKING_CLASSES)
                || looks.stream().anyMatch(Look::isStruck);
        if (looks.isEmpty() && !struck) {
            return Veil.NONE;
        }
        // Layouts set a size of nought on a wrapper, and undo it within by rules that may not be at hand.
        boolean tiny = always(looks, Look::isTiny) && (!linksSheets || hasOwnWords(element));
        boolean inkless = always(looks, Look::isInkless) || (always(looks, Look::isWhite) && !hasBackdrop(element));
        return new Veil(
                struck,
                always(looks, Look::isInvisible) || (inherited.invisible() && !sets(looks, "visibility")),
                tiny || (inherited.tiny() && !sets(looks, "font-size")),
                (inkless && (!linksSheets || hasOwnWords(element)))
                        || (inherited.inkless() && !sets(looks, "color") && !sets(looks, "background")));
    }

    /** Whether its attributes hide it. */
    private boolean isMarked(Element element) {
        if ((element.nameIs("dialog") && !element.hasAttr("open"))
                || (element.attr("aria-hidden").equalsIgnoreCase("true") && element.selectFirst("main, h1") == null)) {
            return true;
        }
        boolean marked = (element.hasAttr("hidden") && !element.attr("hidden").equals("until-found"))
                || (hasClass(element, HIDING_CLASSES)
                        && !frame.contains(element)
                        && !RESPONSIVE.matcher(element.className()).find());
        return marked && !cascade.inline(element).has("display");
    }

    /** A tab or a part of an accordion, which a reader opens with a click. */
    private boolean isPanel(Element element) {
        return element.attr("role").equals("tabpanel")
                || (element.hasAttr("id") && controlled.contains(element.id()))
                || PANEL.matcher(element.className()).find()
                || (element.parent() != null
                        && PANEL.matcher(element.parent().className()).find());
    }

    private boolean hasBackdrop(Element element) {
        Boolean known = backdrops.get(element);
        if (known == null) {
            known = linksSheets
                    || element.hasAttr("bgcolor")
                    || element.hasAttr("background")
                    || cascade.looks(element, false).stream().anyMatch(Look::hasBackdrop)
                    || (element.parent() != null && hasBackdrop(element.parent()));
            backdrops.put(element, known);
        }
        return known;
    }

    private static boolean hasClass(Element element, Set<String> names) {
        return element.hasAttr("class") && !Collections.disjoint(names, Tags.classes(element));
    }

    private static boolean hasOwnWords(Element element) {
        return !element.ownText().isEmpty();
    }

    /** On every screen. */
    private static boolean always(List<Look> looks, Predicate<Look> test) {
        return !looks.isEmpty() && looks.stream().allMatch(test);
    }

    private static boolean sets(List<Look> looks, String property) {
        return looks.stream().anyMatch(look -> look.has(property));
    }
}
