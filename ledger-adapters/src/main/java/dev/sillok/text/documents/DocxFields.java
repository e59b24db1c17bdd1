package dev.sillok.text.documents;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** The fields of a Word file: links, and those that show something but store no text, such as a form's boxes. */
final class DocxFields {
    private static final int MAX_INSTRUCTION = 4_000;
    private static final Pattern HYPERLINK =
            Pattern.compile("HYPERLINK\\s+\"?(https?://[^\"\\s]+)\"?(?:\\s+\\\\l\\s+\"([^\"]*)\")?");
    private static final Pattern SYMBOL = Pattern.compile(
            "(?is)\\s*+SYMBOL\\s++(0x\\p{XDigit}{1,4}|[1-9]\\d{0,4})\\b(?:.*?\\\\f\\s*+\"?([^\"\\\\]++))?.*");
    private static final Pattern FRACTION =
            Pattern.compile("(?i)\\s*+EQ\\s++\\\\f\\s*+\\((\\w++)[,;] ?(\\w++)\\)\\s*+");
    private static final Pattern DRAWN = Pattern.compile("(?i)\\s*+(?:EQ|SYMBOL)\\s");

    /** The instructions of the fields that are open here, the innermost first. */
    private final Deque<StringBuilder> open = new ArrayDeque<>();

    /** Takes the next part of a field, and gives what is shown in its place. */
    String read(Element part) {
        if (part.attr("fldCharType").equals("begin")) {
            open.push(new StringBuilder());
            return form(part);
        } else if (part.attr("fldCharType").equals("end")) {
            return open.isEmpty() ? "" : shown(open.pop());
        } else if (!open.isEmpty() && open.element().length() < MAX_INSTRUCTION) {
            open.element().append(part.wholeText());
        }
        return "";
    }

    @Nullable
    String url() {
        return open.isEmpty() ? null : url(open.element());
    }

    static @Nullable String url(CharSequence instruction) {
        Matcher link = HYPERLINK.matcher(instruction);
        return link.find() ? link.group(1) + (link.group(2) == null ? "" : "#" + link.group(2)) : null;
    }

    static String box(boolean ticked) {
        return ticked ? " [x] " : " [ ] ";
    }

    /** What Word draws from the instruction alone. */
    static String shown(CharSequence instruction) {
        Matcher symbol = SYMBOL.matcher(instruction);
        Matcher fraction = FRACTION.matcher(instruction);
        if (symbol.matches()) {
            String font = symbol.group(2) == null ? "Symbol" : symbol.group(2);
            return SymbolFonts.read(font, Character.toString(Integer.decode(symbol.group(1))));
        } else if (fraction.matches()) {
            return " " + fraction.group(1) + "/" + fraction.group(2);
        }
        return DRAWN.matcher(instruction).lookingAt() ? SymbolFonts.UNREAD : "";
    }

    private static String form(Element begin) {
        Element box = OfficeParts.find(begin, "ffData", "checkBox").orElse(null);
        if (box != null) {
            return box(OfficeParts.isOn(box, OfficeParts.find(box, "checked").isPresent() ? "checked" : "default"));
        }
        return OfficeParts.find(begin, "ffData", "ddList")
                .map(list -> {
                    List<Element> entries = list.select("listEntry");
                    int chosen = OfficeParts.number(list, OfficeParts.number(list, 0, "default"), "result");
                    return chosen < entries.size() ? entries.get(chosen).attr("val") : "";
                })
                .orElse("");
    }
}
