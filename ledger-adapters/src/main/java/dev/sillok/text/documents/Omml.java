package dev.sillok.text.documents;

import java.util.List;
import java.util.function.Function;
import org.jsoup.nodes.Element;

/** Turns Word's equations into MathML, so that a formula is spelt alike in every format. */
final class Omml {
    private final Function<Element, String> words;

    /** @param words reads a run, or what stands in the place of some, such as a deletion */
    Omml(Function<Element, String> words) {
        this.words = words;
    }

    String spell(Element equation) {
        return MathMl.spell(convert(equation));
    }

    private Element convert(Element from) {
        return switch (from.tagName()) {
            case "r", "del", "moveFrom" -> token(words.apply(from));
            case "f" ->
                of("mfrac", from, "num", "den")
                        .attr("linethickness", property(from, "type", "").equals("noBar") ? "0" : "1");
            case "sSup" -> of("msup", from, "e", "sup");
            case "sSub" -> of("msub", from, "e", "sub");
            case "sSubSup" -> of("msubsup", from, "e", "sub", "sup");
            case "sPre" -> of("mmultiscripts", from, "sup", "sub", "e");
            case "limLow" -> of("munder", from, "e", "lim");
            case "limUpp" -> of("mover", from, "e", "lim");
            case "rad" -> part(from, "deg").hasText() ? of("mroot", from, "e", "deg") : of("msqrt", from, "e");
            case "func" -> of("mtr", from, "fName", "e");
            case "nary" ->
                new Element("mtr")
                        .appendChild(of("msubsup", from, "sub", "sup").prependChild(token(property(from, "chr", "∫"))))
                        .appendChild(convert(part(from, "e")));
            case "d" -> fenced(from);
            case "acc" -> of("mrow", from, "e").appendChild(token(property(from, "chr", "\u0302")));
            case "bar" -> of("mrow", from, "e").appendChild(token("\u0305"));
            case "m", "eqArr" -> all("mtable", from);
            case "mr" -> all("mtr", from);
            case "phant" -> all(property(from, "show", "1").matches("0|false|off") ? "mphantom" : "mrow", from);
            case "borderBox" ->
                all("menclose", from)
                        .attr(
                                "notation",
                                from.select("strikeH, strikeBLTR, strikeTLBR").isEmpty() ? "" : "strike");
            default -> all("mrow", from);
        };
    }

    private Element fenced(Element from) {
        Element row = new Element("mrow").appendChild(token(property(from, "begChr", "(")));
        List<Element> terms =
                from.children().stream().filter(child -> child.nameIs("e")).toList();
        for (int i = 0; i < terms.size(); i++) {
            row.appendChild(token(i == 0 ? "" : property(from, "sepChr", "|"))).appendChild(convert(terms.get(i)));
        }
        return row.appendChild(token(property(from, "endChr", ")")));
    }

    /** Word may cut one number into several runs, which join again only if each is marked as a number. */
    private static Element token(String text) {
        return new Element(text.equals(text.strip()) ? "mn" : "mtext").text(text);
    }

    private Element of(String name, Element from, String... parts) {
        var made = new Element(name);
        for (String part : parts) {
            made.appendChild(convert(part(from, part)));
        }
        return made;
    }

    private Element all(String name, Element from) {
        var made = new Element(name);
        from.children().stream()
                .filter(child -> !child.tagName().endsWith("Pr"))
                .forEach(child -> made.appendChild(convert(child)));
        return made;
    }

    private static Element part(Element from, String name) {
        return OfficeParts.find(from, name).orElseGet(() -> new Element(name));
    }

    private static String property(Element from, String name, String otherwise) {
        return OfficeParts.value(from, from.tagName() + "Pr", name).orElse(otherwise);
    }
}
