package dev.sillok.text.documents;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

/** Puts one line of text in the place of each formula, and of each fraction that is only a matter of type. */
final class Formulas {
    /** KaTeX, MathJax and MediaWiki set a formula twice in one of these: as MathML that is hidden, and as a drawing. */
    private static final List<String> TYPESET =
            List.of("katex", "MathJax", "MathJax_CHTML", "MathJax_SVG", "mwe-math-element");

    private static final Pattern SLASH = Pattern.compile("\\s?[/⁄∕]\\s?");
    private static final Pattern OVER_A_NUMBER = Pattern.compile("[⁄∕]\\d");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
    private static final Pattern PLAIN_TEX = Pattern.compile("[\\p{L}\\d .,=+-]++");

    private Formulas() {}

    static void spell(Tags tags) {
        for (Element element : tags.having("class")) {
            String names = element.className();
            if (names.contains("katex") || names.contains("ath")) {
                typeset(element);
            } else if (names.equals("num") || names.equals("numerator")) {
                fraction(element);
            }
        }
        Stream.of("math", "m:math", "mml:math")
                .flatMap(name -> tags.named(name).stream())
                .filter(math -> math.ownerDocument() != null)
                .forEach(math -> write(math, MathMl.spell(math)));
        tags.named("script").stream()
                .filter(script -> script.attr("type").startsWith("math/tex") && !isDrawn(script))
                .forEach(tex -> write(tex, PLAIN_TEX.matcher(tex.data()).matches() ? tex.data() : MathMl.UNREAD));
        tags.named("sup").forEach(Formulas::fraction);
        for (Element index : tags.named("sub")) {
            if (followsAFigure(index) && NUMBER.matcher(index.text()).lookingAt()) {
                index.prependText("_");
            }
        }
    }

    private static void typeset(Element element) {
        if (element.hasClass("MathJax_Preview")) {
            element.empty();
        } else if (TYPESET.stream().anyMatch(element::hasClass) && element.ownerDocument() != null) {
            Element math = element.selectFirst("math");
            if (math == null && element.hasAttr("data-mathml")) {
                math = Jsoup.parse(element.attr("data-mathml")).selectFirst("math");
            }
            // The drawing alone has its glyphs in no order that can be read.
            write(element, math == null ? MathMl.UNREAD : MathMl.spell(math));
        }
    }

    /** MathJax leaves the TeX behind what it has made of it. */
    private static boolean isDrawn(Element tex) {
        Element before = tex.previousElementSibling();
        return before != null && before.className().contains("MathJax") && before.hasText();
    }

    private static void write(Element formula, String words) {
        boolean apart = formula.attr("display").equals("block");
        String line = apart ? " " + words.strip() + " " : words.strip();
        boolean joins = !line.isEmpty() && Character.isDigit(line.charAt(0)) && followsAFigure(formula);
        formula.empty().tagName("span").appendText(joins ? " " + line : line);
    }

    /** Takes a raised number for the top of a fraction if a slash and a lowered number follow it. */
    private static void fraction(Element top) {
        Node next = top.nextSibling();
        if (next == null || !NUMBER.matcher(top.text()).matches()) {
            return;
        }
        boolean stacked = SLASH.matcher(words(next)).matches()
                && next.nextSibling() instanceof Element bottom
                && (bottom.nameIs("sub") || bottom.className().startsWith("den"));
        if (stacked) {
            next.replaceWith(new TextNode("/"));
        } else if (next instanceof TextNode rest
                && OVER_A_NUMBER.matcher(rest.text()).lookingAt()) {
            rest.text("/" + rest.getWholeText().substring(1));
        } else {
            return;
        }
        // A plus that is there for screen readers is hidden, and would leave 1 and 1/2 as 11/2.
        if (followsAFigure(top) || words(top.previousSibling()).equals("+")) {
            top.prependText(" ");
        }
        top.tagName("span");
    }

    private static boolean followsAFigure(Element element) {
        Node at = element;
        while (at.previousSibling() == null && at.parentNode() instanceof Element parent && !parent.isBlock()) {
            at = parent;
        }
        String before = words(at.previousSibling());
        return !before.isEmpty() && Character.isDigit(before.charAt(before.length() - 1));
    }

    private static String words(@Nullable Node node) {
        return node instanceof TextNode text
                ? text.getWholeText()
                : node instanceof Element element && !element.isBlock() ? element.wholeText() : "";
    }
}
