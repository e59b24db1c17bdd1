package dev.sillok.text.documents;

import static java.util.stream.Collectors.joining;

import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/** Writes MathML on one line, so that no two of its figures run together. */
final class MathMl {
    static final String UNREAD = "\uFFFD";

    private static final Set<String> UNSEEN = Set.of("annotation", "annotation-xml", "mphantom", "none", "mprescripts");

    /** Their meaning is in a layout that one line cannot keep. Content MathML, which opens with apply, has no layout. */
    private static final Set<String> UNREADABLE = Set.of("apply", "mstack", "mlongdiv", "mglyph", "merror");

    private static final Pattern TERM = Pattern.compile("[-−]?(?:[\\d.,]++|\\p{L}++)[⁰¹²³⁴-⁹⁻]*+|\\([^()]*+\\)");
    private static final Pattern INTEGER = Pattern.compile("[-−+]?\\d++");
    private static final Pattern MARK = Pattern.compile("[′″'*†°∘+−-]");
    private static final Pattern RELATION = Pattern.compile("[=≈≠<>≤≥×·⋅±]");

    private MathMl() {}

    static String spell(Element element) {
        String name = element.normalName().substring(element.normalName().indexOf(':') + 1);
        if (UNSEEN.contains(name) || element.attr("notation").contains("strike")) {
            return "";
        }
        return switch (name) {
            case "mfrac" ->
                element.attr("linethickness").matches("0\\D*")
                        ? part(element, 0) + " over " + part(element, 1)
                        : term(part(element, 0)) + "/" + term(part(element, 1));
            case "msup" -> base(element) + above(part(element, 1));
            case "msub", "munder" -> below(base(element), part(element, 1));
            case "msubsup", "munderover" -> below(base(element), part(element, 1)) + above(part(element, 2));
            case "mover" -> base(element) + "^" + term(part(element, 1));
            case "msqrt" -> "√" + term(row(element));
            case "mroot" -> " " + above(part(element, 1)) + "√" + term(part(element, 0));
            case "mfenced" -> attribute(element, "open", "(") + list(element, ", ") + attribute(element, "close", ")");
            case "mtable" -> list(element, "; ");
            case "mtr", "mlabeledtr", "mmultiscripts" -> list(element, " ");
            case "semantics", "maction" -> part(element, 0);
            case "mspace" -> " ";
            case "mo" -> operator(element.text());
            case "mn", "mi", "ms" -> element.text();
            case "mtext" -> element.wholeText();
            default -> UNREADABLE.contains(name) ? UNREAD : row(element);
        };
    }

    /** A subscript joins a letter, as in CO2, but must not join a figure. */
    private static String below(String base, String index) {
        boolean plain = INTEGER.matcher(index).matches() && !base.isEmpty() && !endsInFigure(base);
        return plain || index.isEmpty() ? base + index : base + "_" + term(index);
    }

    private static String above(String power) {
        if (INTEGER.matcher(power).matches()) {
            return Superscripts.raised(power);
        }
        return power.isEmpty() || MARK.matcher(power).matches() ? power.replace('∘', '°') : "^" + term(power);
    }

    private static String row(Element row) {
        var line = new StringBuilder();
        boolean afterNumber = false;
        for (Node node : row.childNodes()) {
            String words = node instanceof Element child
                    ? spell(child)
                    : node instanceof TextNode text ? text.text().strip() : "";
            // Converters give each digit of one number an element of its own.
            boolean number = node.normalName().endsWith("mn");
            boolean runsOn = (number || node.normalName().contains("msu")) && afterNumber;
            if (!words.isEmpty()) {
                line.append(endsInFigure(line) && Character.isDigit(words.charAt(0)) && !runsOn ? " " : "");
                line.append(words);
                afterNumber = number;
            }
        }
        return line.toString();
    }

    private static boolean endsInFigure(CharSequence words) {
        return !words.isEmpty() && Character.isDigit(words.charAt(words.length() - 1));
    }

    /** The invisible plus is that of a mixed fraction, and the invisible times is no less a product. */
    private static String operator(String sign) {
        return RELATION.matcher(sign).matches() ? " " + sign + " " : sign.replaceAll("[\u2061-\u2064]", "");
    }

    private static String base(Element script) {
        String base = part(script, 0);
        return base.contains("/") || base.contains("+") ? term(base) : base;
    }

    private static String part(Element parent, int index) {
        return index < parent.childrenSize() ? spell(parent.child(index)).strip() : UNREAD;
    }

    private static String list(Element parent, String separator) {
        return parent.children().stream().map(MathMl::spell).collect(joining(separator));
    }

    static String term(String words) {
        return TERM.matcher(words).matches() ? words : "(" + words + ")";
    }

    private static String attribute(Element element, String name, String otherwise) {
        return element.hasAttr(name) ? element.attr(name) : otherwise;
    }
}
