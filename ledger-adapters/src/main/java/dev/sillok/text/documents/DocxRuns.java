package dev.sillok.text.documents;

import dev.sillok.snapshot.LeftOut;
import dev.sillok.text.documents.DocxType.Setting;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Reads the words of a Word file's paragraphs, in the order of the text. */
final class DocxRuns {
    private static final Set<String> DELETED = Set.of("del", "moveFrom");
    static final Set<String> NOT_TEXT = Set.of("Fallback", "pPr", "rPr", "rt", "sdtPr");

    private static final Setting PLAIN = new Setting(null, 0, "", "");

    /** The notes in the order of their first marks, each as its kind and id. */
    final Map<List<String>, Integer> notes = new LinkedHashMap<>();

    /** Text boxes and imported files, which are written after the block that holds them. */
    final Queue<Element> waiting = new ArrayDeque<>();

    private final Draft draft;
    private final DocxStyles styles;
    private final DocxType type;
    private final DocxFields fields = new DocxFields();
    private Map<String, String> targets = Map.of();

    DocxRuns(OfficeParts parts, DocxStyles styles, Draft draft) {
        this.draft = draft;
        this.styles = styles;
        this.type = new DocxType(parts, styles);
    }

    /** Each part has links of its own. */
    void enter(Map<String, String> links) {
        targets = links;
    }

    List<Run> of(Element parent) {
        var line = new Scripts();
        children(parent, null, PLAIN, line);
        return line.runs();
    }

    private void children(Element parent, @Nullable String url, Setting setting, Scripts line) {
        for (Element child = parent.firstElementChild(); child != null; child = child.nextElementSibling()) {
            read(child, url, setting, line);
        }
    }

    private void read(Element part, @Nullable String url, Setting setting, Scripts line) {
        switch (part.tagName()) {
            case "t" -> add(setting.read(part.wholeText()), url, setting, line);
            case "sym", "symEx" -> add(symbol(part), url, setting, line);
            case "noBreakHyphen" -> add("-", url, setting, line);
            case "tab", "ptab" -> line.add(Run.SPACE);
            case "br", "cr" -> line.add(Run.LINE);
            case "footnoteReference", "endnoteReference" -> line.add(mark(part));
            case "fldChar", "instrText" -> line.add(Run.of(fields.read(part)));
            case "txbxContent", "altChunk" -> waiting.add(part);
            case "hyperlink" -> children(part, target(part), setting, line);
            case "fldSimple" -> {
                line.add(Run.of(part.hasText() ? "" : DocxFields.shown(part.attr("instr"))));
                children(part, DocxFields.url(part.attr("instr")), setting, line);
            }
            case "oMath" -> equation(part, line);
            // The old editors' equations are pictures.
            case "OLEObject" -> line.add(Run.of(part.attr("ProgID").startsWith("Equation") ? SymbolFonts.UNREAD : ""));
            case "sdt" -> control(part, url, setting, line);
            case "r" -> run(part, url, line);
            case "p" -> {
                // In a cell or a note, where of all bullets only a box is written.
                line.add(Run.of(styles.marker(part).replaceFirst("^ *+- (\\[.] |✗ )$|.*", "$1")));
                children(part, url, setting, line);
                line.add(Run.SPACE);
            }
            default -> {
                if (isDeleted(part)) {
                    draft.leaveOut(LeftOut.STRUCK, part.wholeText());
                } else if (!NOT_TEXT.contains(part.tagName())) {
                    children(part, url, setting, line);
                }
            }
        }
    }

    static boolean isDeleted(Element part) {
        return DELETED.contains(part.tagName())
                || (part.nameIs("tr") && OfficeParts.find(part, "trPr", "del").isPresent())
                || (part.nameIs("tc")
                        && OfficeParts.find(part, "tcPr", "cellDel").isPresent());
    }

    private void run(Element run, @Nullable String url, Scripts line) {
        Setting setting = type.of(run);
        LeftOut unseen = setting.unseen();
        if (unseen == null) {
            children(run, url, setting, line);
            return;
        }
        var words = new StringBuilder();
        for (Element part : run.children()) {
            switch (part.tagName()) {
                case "sym" -> words.append(symbol(part));
                case "fldChar", "instrText" -> words.append(fields.read(part));
                default -> words.append(part.wholeText());
            }
        }
        draft.leaveOut(unseen, words.toString());
        if (unseen == LeftOut.STRUCK) {
            line.gap();
            line.add(Run.of(words.indexOf(" ") < 0 ? "" : " "));
        }
    }

    private void add(String words, @Nullable String url, Setting setting, Scripts line) {
        line.add(new Run(words, url == null ? fields.url() : url, setting.lift() > 0), setting.lift() < 0);
    }

    private static String symbol(Element symbol) {
        String code = symbol.attr("char");
        return code.matches("\\p{XDigit}{1,5}|0{1,3}\\p{XDigit}{5}")
                ? SymbolFonts.read(symbol.attr("font"), Character.toString(Integer.parseInt(code, 16)))
                : SymbolFonts.UNREAD;
    }

    private void equation(Element equation, Scripts line) {
        String spelt = new Omml(run -> {
                    var words = new Scripts();
                    read(run, null, PLAIN, words);
                    return Run.join(words.runs());
                })
                .spell(equation);
        line.gap();
        line.add(Run.of(spelt));
        line.gap();
    }

    private void control(Element control, @Nullable String url, Setting setting, Scripts line) {
        Element box = OfficeParts.find(control, "sdtPr", "checkbox").orElse(null);
        if (box != null) {
            line.add(Run.of(DocxFields.box(OfficeParts.isOn(box, "checked"))));
        } else if (isPrompt(control)) {
            draft.leaveOut(LeftOut.FURNITURE, control.wholeText());
        } else {
            children(control, url, setting, line);
        }
    }

    /** A form's own words, in a place that nobody has filled in. */
    static boolean isPrompt(Element control) {
        return OfficeParts.isOn(control, "sdtPr", "showingPlcHdr");
    }

    private Run mark(Element reference) {
        List<String> note = List.of(reference.tagName().replace("Reference", ""), reference.attr("id"));
        return Run.of("[^" + notes.computeIfAbsent(note, unseen -> notes.size() + 1) + "]");
    }

    private @Nullable String target(Element link) {
        String url = targets.get(link.attr("id"));
        return url == null || !link.hasAttr("anchor") ? url : url + "#" + link.attr("anchor");
    }
}
