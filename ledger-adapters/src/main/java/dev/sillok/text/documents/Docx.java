package dev.sillok.text.documents;

import dev.sillok.snapshot.LeftOut;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Reads a Word file's body and notes, as they stand with every tracked change accepted. */
final class Docx {
    private final Draft draft;
    private final OfficeParts parts;
    private final DocxStyles styles;
    private final DocxRuns runs;
    private final Map<String, String> targets;
    private @Nullable String title;

    Docx(OfficeParts parts, Draft draft) {
        this.draft = draft;
        this.parts = parts;
        this.styles = new DocxStyles(parts);
        this.runs = new DocxRuns(parts, styles, draft);
        this.targets = parts.targets(parts.main());
    }

    static Extract read(byte[] bytes) throws IOException {
        var document = new Docx(new OfficeParts(bytes, OfficeParts.Kind.DOCUMENT), new Draft());
        document.write();
        return document.parts.extract("docx-2", document.draft, document.title);
    }

    void write() {
        runs.enter(targets);
        blocks(parts.get(parts.main()));
        notes();
        for (String part : targets.values()) {
            if (part.matches("word/(?:comments|header\\d*|footer\\d*)\\.xml")) {
                LeftOut why = part.contains("comments") ? LeftOut.COMMENTS : LeftOut.FURNITURE;
                draft.leaveOut(why, String.join("", parts.get(part).select("t").eachText()));
            }
        }
    }

    private void notes() {
        if (runs.notes.isEmpty()) {
            return;
        }
        var written = new HashMap<List<String>, Element>();
        var links = new HashMap<String, Map<String, String>>();
        for (String kind : List.of("footnote", "endnote")) {
            String part = "word/" + kind + "s.xml";
            links.put(kind, parts.targets(part));
            parts.get(part).getElementsByTag(kind).forEach(note -> written.put(List.of(kind, note.attr("id")), note));
        }
        new LinkedHashMap<>(runs.notes).forEach((key, number) -> {
            Element note = written.get(key);
            if (note != null) {
                runs.enter(links.getOrDefault(key.get(0), Map.of()));
                draft.paragraph("[^" + number + "]: ", runs.of(note));
            }
        });
    }

    private void blocks(Element parent) {
        for (Element child : parent.children()) {
            block(child);
            while (!runs.waiting.isEmpty()) {
                block(runs.waiting.remove());
            }
        }
    }

    private void block(Element block) {
        Watch.check();
        if (block.nameIs("p")) {
            paragraph(block);
        } else if (block.nameIs("tbl")) {
            table(block);
        } else if (block.tagName().equals("altChunk")) {
            Chunks.write(targets.getOrDefault(block.attr("id"), ""), parts, draft);
        } else if (block.tagName().startsWith("oMath")) {
            draft.paragraph("", runs.of(new Element("p").appendChild(block.clone())));
        } else if (DocxRuns.isDeleted(block) || DocxRuns.isPrompt(block)) {
            draft.leaveOut(DocxRuns.isPrompt(block) ? LeftOut.FURNITURE : LeftOut.STRUCK, block.wholeText());
        } else if (!DocxRuns.NOT_TEXT.contains(block.tagName())) {
            blocks(block);
        }
    }

    private void paragraph(Element paragraph) {
        List<Run> words = runs.of(paragraph);
        // A paragraph that went with its words has no number.
        if (words.isEmpty()
                && Stream.of("del", "moveFrom", "vanish")
                        .anyMatch(mark -> OfficeParts.isOn(paragraph, "pPr", "rPr", mark))) {
            return;
        }
        String marker = styles.marker(paragraph);
        if (title == null && marker.startsWith("#")) {
            title = Run.join(words);
        }
        draft.paragraph(marker, words);
    }

    private void table(Element table) {
        List<Element> all = within(table, "tr").toList();
        if (all.stream().allMatch(row -> within(row, "tc").count() < 2)) {
            all.forEach(this::block); // One column is a frame round prose.
            return;
        }
        all.stream().filter(DocxRuns::isDeleted).forEach(this::block);
        List<Element> rows =
                all.stream().filter(row -> !DocxRuns.isDeleted(row)).toList();
        var grid = new Grid();
        for (Element row : rows) {
            grid.nextRow();
            grid.add(List.of(), OfficeParts.number(row, 0, "trPr", "gridBefore"), 1);
            within(row, "tc")
                    .forEach(cell -> grid.add(cell(cell, grid), OfficeParts.number(cell, 1, "tcPr", "gridSpan"), 1));
        }
        grid.write(
                (int) rows.stream()
                        .takeWhile(row -> OfficeParts.isOn(row, "trPr", "tblHeader"))
                        .count(),
                draft);
    }

    private List<Run> cell(Element cell, Grid grid) {
        if (DocxRuns.isDeleted(cell)) {
            block(cell);
            return List.of();
        }
        boolean continues = OfficeParts.value(cell, "tcPr", "vMerge")
                .filter(how -> !how.equals("restart"))
                .isPresent();
        return continues ? grid.above() : runs.of(cell);
    }

    /** Rows and cells may be wrapped in content controls. */
    private static Stream<Element> within(Element parent, String name) {
        return parent.children().stream().flatMap(child -> child.nameIs(name) ? Stream.of(child) : within(child, name));
    }
}
