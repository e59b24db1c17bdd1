package dev.sillok.text.documents;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Reads a Word file's body and notes, as they stand with every tracked change accepted. */
final class Docx {
    private static final Set<String> UNSEEN = Set.of("del", "moveFrom", "Fallback", "pPr", "rPr", "rt");
    private static final Pattern HYPERLINK =
            Pattern.compile("HYPERLINK\\s+\"?(https?://[^\"\\s]+)\"?(?:\\s+\\\\l\\s+\"([^\"]*)\")?");

    private final Draft draft = new Draft();
    private final OfficeParts parts;
    private final DocxStyles styles;

    /** The notes in the order of their first marks, each as its kind and id. */
    private final Map<List<String>, Integer> notes = new LinkedHashMap<>();

    /** The instructions of the fields that are open here, the innermost first. */
    private final Deque<StringBuilder> fields = new ArrayDeque<>();

    private final Queue<Element> textBoxes = new ArrayDeque<>();
    private Map<String, String> targets = Map.of();
    private @Nullable String title;

    private Docx(OfficeParts parts) {
        this.parts = parts;
        this.styles = new DocxStyles(parts);
    }

    static Extract read(byte[] bytes) throws IOException {
        return new Docx(new OfficeParts(bytes, OfficeParts.Kind.DOCUMENT)).read();
    }

    private Extract read() {
        targets = parts.targets(parts.main());
        blocks(parts.get(parts.main()));
        notes();
        return parts.extract("docx-2", draft, title);
    }

    private void notes() {
        var written = new HashMap<List<String>, Element>();
        var links =
                Map.of("footnote", parts.targets("word/footnotes.xml"), "endnote", parts.targets("word/endnotes.xml"));
        links.keySet()
                .forEach(kind -> parts.get("word/" + kind + "s.xml")
                        .getElementsByTag(kind)
                        .forEach(note -> written.put(List.of(kind, note.attr("id")), note)));
        new LinkedHashMap<>(notes).forEach((key, number) -> {
            Element note = written.get(key);
            if (note != null) {
                targets = links.getOrDefault(key.get(0), Map.of());
                draft.paragraph("[^" + number + "]: ", runs(note));
            }
        });
    }

    private void blocks(Element parent) {
        for (Element child : parent.children()) {
            Watch.check();
            if (child.nameIs("p")) {
                paragraph(child);
            } else if (child.nameIs("tbl")) {
                table(child);
            } else if (!UNSEEN.contains(child.tagName())) {
                blocks(child);
            }
            while (!textBoxes.isEmpty()) {
                blocks(textBoxes.remove());
            }
        }
    }

    private void paragraph(Element paragraph) {
        List<Run> runs = runs(paragraph);
        if (runs.isEmpty() && OfficeParts.find(paragraph, "pPr", "rPr", "del").isPresent()) {
            return;
        }
        String marker = styles.marker(paragraph);
        if (title == null && marker.startsWith("#")) {
            title = Run.join(runs);
        }
        draft.paragraph(marker, runs);
    }

    private void table(Element table) {
        List<Element> rows = within(table, "tr")
                .filter(row -> OfficeParts.find(row, "trPr", "del").isEmpty())
                .toList();
        if (rows.stream().allMatch(row -> within(row, "tc").count() < 2)) {
            rows.forEach(this::blocks); // One column is a frame round prose.
            return;
        }
        var grid = new Grid();
        for (Element row : rows) {
            grid.nextRow();
            grid.add(List.of(), OfficeParts.number(row, 0, "trPr", "gridBefore"), 1);
            within(row, "tc").forEach(cell -> {
                boolean continues = OfficeParts.value(cell, "tcPr", "vMerge")
                        .filter(how -> !how.equals("restart"))
                        .isPresent();
                grid.add(continues ? grid.above() : runs(cell), OfficeParts.number(cell, 1, "tcPr", "gridSpan"), 1);
            });
        }
        grid.write(
                (int) rows.stream()
                        .takeWhile(row -> OfficeParts.isOn(row, "trPr", "tblHeader"))
                        .count(),
                draft);
    }

    /** Rows and cells may be wrapped in content controls. */
    private static Stream<Element> within(Element parent, String name) {
        return parent.children().stream().flatMap(child -> child.nameIs(name) ? Stream.of(child) : within(child, name));
    }

    private List<Run> runs(Element parent) {
        var runs = new ArrayList<Run>();
        inline(parent, null, false, runs);
        return runs;
    }

    private void inline(Element parent, @Nullable String url, boolean raised, List<Run> runs) {
        for (Element child : parent.children()) {
            switch (child.tagName()) {
                case "t" -> runs.add(new Run(child.wholeText(), url == null ? fieldUrl() : url, raised));
                case "tab", "ptab" -> runs.add(Run.SPACE);
                case "br", "cr" -> runs.add(Run.LINE);
                case "noBreakHyphen" -> runs.add(new Run("-", url, raised));
                case "footnoteReference", "endnoteReference" -> runs.add(mark(child));
                case "fldChar", "instrText" -> field(child);
                case "txbxContent" -> textBoxes.add(child);
                case "hyperlink" -> inline(child, target(child), raised, runs);
                case "fldSimple" -> inline(child, url(child.attr("instr")), raised, runs);
                case "sup" -> inline(child, url, true, runs);
                case "r" -> {
                    if (Stream.of("vanish", "strike", "dstrike")
                            .noneMatch(mark -> OfficeParts.isOn(child, "rPr", mark))) {
                        inline(child, url, raised || styles.isRaised(child), runs);
                    }
                }
                default -> {
                    if (!UNSEEN.contains(child.tagName())) {
                        inline(child, url, raised, runs);
                    }
                    if (child.nameIs("p")) {
                        runs.add(Run.SPACE);
                    }
                }
            }
        }
    }

    private Run mark(Element reference) {
        List<String> note = List.of(reference.tagName().replace("Reference", ""), reference.attr("id"));
        return Run.of("[^" + notes.computeIfAbsent(note, unseen -> notes.size() + 1) + "]");
    }

    private @Nullable String target(Element link) {
        String url = targets.get(link.attr("id"));
        return url == null || !link.hasAttr("anchor") ? url : url + "#" + link.attr("anchor");
    }

    private void field(Element part) {
        if (part.attr("fldCharType").equals("begin")) {
            fields.push(new StringBuilder());
        } else if (part.attr("fldCharType").equals("end")) {
            fields.poll();
        } else if (!fields.isEmpty()) {
            fields.element().append(part.wholeText());
        }
    }

    private @Nullable String fieldUrl() {
        return fields.isEmpty() ? null : url(fields.element());
    }

    private static @Nullable String url(CharSequence instruction) {
        Matcher link = HYPERLINK.matcher(instruction);
        return link.find() ? link.group(1) + (link.group(2) == null ? "" : "#" + link.group(2)) : null;
    }
}
