package dev.sillok.text.documents;

import dev.sillok.snapshot.LeftOut;
import dev.sillok.snapshot.Unreadable.State;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** What a workbook's cells show. A formula has the value that was saved with it, or none: it is never run. */
final class XlsxCells {
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    private final Draft draft;
    private final List<Element> strings;
    private final List<Element> fonts;
    private final List<Element> styles;
    private final NumberFormats formats;

    XlsxCells(OfficeParts parts, Element workbook, Draft draft) {
        Element sheet = parts.get("xl/styles.xml");
        this.draft = draft;
        this.strings = parts.get("xl/sharedStrings.xml").getElementsByTag("si");
        this.fonts = sheet.select("fonts > font");
        this.styles = sheet.select("cellXfs > xf");
        this.formats =
                new NumberFormats(sheet, Xlsx.isOn(workbook.select("workbookPr").attr("date1904")));
    }

    String read(Element cell) {
        Element style = at(styles, cell.attr("s"));
        Element font = at(fonts, style.attr("fontId"));
        String value = OfficeParts.find(cell, "v").map(Element::wholeText).orElse("");
        String type = cell.attr("t");
        if (type.equals("inlineStr")) {
            return OfficeParts.find(cell, "is").map(words -> rich(words, font)).orElse("");
        } else if (value.isBlank() || type.equals("e")) {
            return "";
        }
        return switch (type) {
            case "s" -> rich(shared(value), font);
            case "b" -> seen(value.equals("1") ? "yes" : "no", font).strip();
            case "str", "d" -> seen(value, font).strip();
            default -> seen(number(value, style), font).strip();
        };
    }

    private Element shared(String index) {
        int at = Integer.parseInt(index.strip());
        if (at >= strings.size()) {
            throw new Unfit(State.CORRUPT, "the words of some of its cells are missing");
        }
        return strings.get(at);
    }

    private String number(String value, Element style) {
        String id = style.attr("numFmtId");
        String shown = formats.show(value, id.isEmpty() ? 0 : Integer.parseInt(id));
        if (shown.isEmpty()) {
            draft.leaveOut(LeftOut.HIDDEN, value);
        }
        return shown;
    }

    /** Each run of a cell's words may have a font of its own. */
    private String rich(Element words, Element cellFont) {
        var text = new StringBuilder();
        for (Element child : words.children()) {
            if (child.nameIs("t")) {
                text.append(seen(child.wholeText(), cellFont));
            } else if (child.nameIs("r")) {
                Element font = OfficeParts.find(child, "rPr").orElse(cellFont);
                String run = seen(
                        OfficeParts.find(child, "t").map(Element::wholeText).orElse(""), font);
                boolean raised = OfficeParts.value(font, "vertAlign").equals(Optional.of("superscript"));
                String before = text.substring(Math.max(0, text.length() - 8));
                text.append(raised ? Superscripts.spell(before, run, false) : run);
            }
        }
        return text.toString().strip();
    }

    private String seen(String written, Element font) {
        String words = ESCAPE.matcher(written)
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
        if (OfficeParts.isOn(font, "strike")) {
            draft.leaveOut(LeftOut.STRUCK, words);
            return words.isBlank() ? words : " ";
        }
        String name = OfficeParts.value(font, "name")
                .or(() -> OfficeParts.value(font, "rFont"))
                .orElse("");
        return SymbolFonts.read(name, words);
    }

    private static Element at(List<Element> list, String index) {
        int at = index.isEmpty() ? 0 : Integer.parseInt(index);
        return at < list.size() ? list.get(at) : new Element("none");
    }
}
