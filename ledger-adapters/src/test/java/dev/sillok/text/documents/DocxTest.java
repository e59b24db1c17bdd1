package dev.sillok.text.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.run.Source;
import dev.sillok.snapshot.Unreadable.State;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

/** The documents are fictional, and made here. */
class DocxTest {
    static byte[] zip(Map<String, String> parts) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (var part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry("word/" + part.getKey()));
                zip.write(part.getValue().getBytes(part.getKey().endsWith(".docx") ? ISO_8859_1 : UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    static Source read(String body, String... more) throws IOException {
        var parts = new TreeMap<>(
                Map.of("document.xml", "<w:document xmlns:w='urn:w'><w:body>" + body + "</w:body></w:document>"));
        for (int i = 0; i < more.length; i += 2) {
            parts.put(more[i], more[i + 1]);
        }
        return Documents.read("s", zip(parts), "a.docx", null);
    }

    static String run(String words) {
        return "<w:r><w:t>" + words + "</w:t></w:r>";
    }

    static String paragraph(String properties, String words) {
        return "<w:p><w:pPr>" + properties + "</w:pPr>" + run(words) + "</w:p>";
    }

    static String item(int level, String words) {
        return paragraph("<w:numPr><w:ilvl w:val='" + level + "'/><w:numId w:val='1'/></w:numPr>", words);
    }

    private static String cell(String properties, String words) {
        return "<w:tc><w:tcPr>" + properties + "</w:tcPr>" + paragraph("", words) + "</w:tc>";
    }

    @Test
    void headingsAndListsHaveTheMarksThatWordShows() throws IOException {
        Source source = read(
                paragraph("<w:pStyle w:val='berschrift1'/>", "Fares")
                        + item(0, "Adults")
                        + item(1, "Return")
                        + item(0, "Children"),
                "styles.xml",
                "<w:style w:styleId='berschrift1'><w:name w:val='heading 1'/></w:style>",
                "numbering.xml",
                """
                <w:numbering><w:abstractNum w:abstractNumId='7'>
                <w:lvl w:ilvl='0'><w:start w:val='3'/><w:numFmt w:val='decimal'/><w:lvlText w:val='[%1]'/></w:lvl>
                <w:lvl w:ilvl='1'><w:numFmt w:val='lowerLetter'/><w:lvlText w:val='%1%2)'/></w:lvl></w:abstractNum>
                <w:num w:numId='1'><w:abstractNumId w:val='7'/></w:num></w:numbering>""");

        assertThat(source.text()).isEqualTo("# Fares\n\n[3] Adults\n\n    - 3a) Return\n\n[4] Children");
        assertThat(source.imprint().title()).isEqualTo("Fares");
    }

    @Test
    void mergedCellsAreRepeated() throws IOException {
        assertThat(read("<w:tbl><w:tr>" + cell("", "Port") + cell("", "2022") + cell("", "2023")
                                + "</w:tr><w:tr>" + cell("<w:vMerge w:val='restart'/>", "Quillhaven")
                                + cell("", "5,300") + cell("", "6,800")
                                + "</w:tr><w:tr>" + cell("<w:vMerge/>", "") + cell("<w:gridSpan w:val='2'/>", "shut")
                                + "</w:tr></w:tbl>")
                        .text())
                .isEqualTo(
                        "| Port | 2022 | 2023 |\n| --- | --- | --- |\n| Quillhaven | 5,300 | 6,800 |\n| Quillhaven | shut | shut |");
    }

    @Test
    void notesAreNumberedAsTheyComeAndLinksOfEveryKindAreKept() throws IOException {
        Source source = read(
                "<w:p><w:hyperlink r:id='a'>" + run("Fares") + "</w:hyperlink>" + run(" rose.")
                        + "<w:r><w:endnoteReference w:id='9'/></w:r><w:r><w:footnoteReference w:id='9'/></w:r>"
                        + run(" So ")
                        + "<w:r><w:fldChar w:fldCharType='begin'/><w:instrText>HYPERLINK \"https://b.</w:instrText><w:instrText>example/\"</w:instrText></w:r>"
                        + run("did") + "<w:r><w:fldChar w:fldCharType='end'/></w:r>" + run(" use.")
                        + "<w:r><w:rPr><w:vertAlign w:val='superscript'/></w:rPr><w:t>12</w:t></w:r></w:p>",
                "_rels/document.xml.rels",
                "<Relationships><Relationship Id='a' Target='https://a.example/'/></Relationships>",
                "endnotes.xml",
                "<w:endnote w:id='9'>" + paragraph("", "The board.") + "</w:endnote>",
                "footnotes.xml",
                "<w:footnote w:id='9'><w:p><w:fldSimple w:instr='HYPERLINK \"https://c.example/\"'>" + run("Log")
                        + "</w:fldSimple></w:p></w:footnote>");

        assertThat(source.text()).isEqualTo("Fares rose.[^1][^2] So did use.[12]\n\n[^1]: The board.\n\n[^2]: Log");
        assertThat(source.layout().links())
                .map(link -> source.text().substring(link.start(), link.end()) + " " + link.url())
                .containsExactly("Fares https://a.example/", "did https://b.example/", "Log https://c.example/");
    }

    @Test
    void deletedAndHiddenWordsAreLeftOut() throws IOException {
        assertThat(read("<w:p>" + run("It has ") + "<w:del>" + run("420") + "</w:del><w:ins>" + run("240") + "</w:ins>"
                                + "<w:r><w:rPr><w:vanish/></w:rPr><w:t>0</w:t></w:r>"
                                + "<w:r><w:rPr><w:strike/></w:rPr><w:t>1</w:t></w:r>" + run(" seats.") + "</w:p>")
                        .text())
                .isEqualTo("It has 240 seats.");
    }

    @Test
    void aFileTooLargeToHoldAtFirstSightIsStillRead() throws IOException {
        String padding = " ".repeat(26_000_000);
        assertThat(read(paragraph("", "It sails."), "a.bin", padding, "b.bin", padding)
                        .text())
                .isEqualTo("It sails.");
    }

    @Test
    void entitiesAreNotExpanded() throws IOException {
        assertThat(read("", "document.xml", "<!DOCTYPE d [<!ENTITY a 'aaaa'>]>" + paragraph("", "&a;"))
                        .unreadable()
                        .state())
                .isEqualTo(State.CORRUPT);
    }

    @Test
    void aFileThatIsCutLockedOrNotFromWordSaysWhich() throws IOException {
        byte[] whole = zip(Map.of("document.xml", paragraph("", "It sails.")));
        byte[] locked = "\uCFD0\uE011EncryptedPackage".getBytes(UTF_16LE);
        assertThat(Stream.of(Arrays.copyOf(whole, 60), locked, zip(Map.of("other.xml", ""))))
                .map(bytes ->
                        Documents.read("s", bytes, "a.docx", null).unreadable().state())
                .containsExactly(State.CORRUPT, State.ENCRYPTED, State.UNSUPPORTED);
    }
}
