package dev.sillok.text.documents;

import static dev.sillok.text.documents.DocxTest.item;
import static dev.sillok.text.documents.DocxTest.paragraph;
import static dev.sillok.text.documents.DocxTest.read;
import static dev.sillok.text.documents.DocxTest.run;
import static dev.sillok.text.documents.DocxTest.zip;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.run.Source;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a Word file says about its words. The documents are fictional, and made here. */
class DocxMeaningTest {
    private static final String UP = "<w:vertAlign w:val='superscript'/>";
    private static final String DOWN = "<w:vertAlign w:val='subscript'/>";
    private static final String STYLES = """
            <w:styles><w:style w:styleId='Gone'><w:rPr><w:strike/></w:rPr></w:style>
            <w:style w:styleId='Heir'><w:basedOn w:val='Gone'/></w:style>
            <w:style w:styleId='Note'><w:rPr><w:vanish/></w:rPr></w:style>
            <w:style w:styleId='Greek'><w:rPr><w:rFonts w:asciiTheme='majorHAnsi'/></w:rPr></w:style></w:styles>""";

    private static String set(String properties, String words) {
        return "<w:r><w:rPr>" + properties + "</w:rPr><w:t>" + words + "</w:t></w:r>";
    }

    private static Source line(String... runs) throws IOException {
        return read(
                "<w:p>" + String.join("", runs) + "</w:p>",
                "styles.xml",
                STYLES,
                "theme/theme1.xml",
                "<theme><themeElements><fontScheme><majorFont><latin typeface='Symbol'/></majorFont></fontScheme></themeElements></theme>");
    }

    private static String field(String data, String instruction) {
        return "<w:r><w:fldChar w:fldCharType='begin'><w:ffData>" + data + "</w:ffData></w:fldChar><w:instrText>"
                + instruction + "</w:instrText><w:fldChar w:fldCharType='end'/></w:r>";
    }

    private static Source chunk(String name, String content) throws IOException {
        return read(
                paragraph("", "Fares.") + "<w:altChunk r:id='a'/>",
                "_rels/document.xml.rels",
                "<Relationship Id='a' Target='/word/" + name + "'/>",
                name,
                content);
    }

    @ParameterizedTest
    @CsvSource({
        "Symbol,F06D,µ",
        "Symbol,002D,−",
        "Symbol,F0B3,≥",
        "Wingdings,F0A8,☐",
        "Wingdings 2,F052,☑",
        "Own,F06D,\uFFFD"
    })
    void aSymbolIsWhatItsFontDraws(String font, String code, String seen) throws IOException {
        String letter = Character.toString(Integer.parseInt(code, 16));
        assertThat(line(
                                "<w:r><w:sym w:font='" + font + "' w:char='" + code + "'/></w:r>",
                                set("<w:rFonts w:ascii='" + font + "' w:hAnsi='" + font + "'/>", letter))
                        .text())
                .isEqualTo(seen + seen);
    }

    @Test
    void aFontMayComeFromAStyleAThemeOrAField() throws IOException {
        assertThat(line(set("<w:rStyle w:val='Greek'/>", "m"), run("g "), field("", "SYMBOL 179 \\f \"Symbol\""))
                        .text())
                .isEqualTo("µg ≥");
    }

    @Test
    void whatCannotBeReadIsMarkedAndCounted() throws IOException {
        Source source = line(run("5\uE001"), field("", "EQ \\r(3,x)"), "<w:r><o:OLEObject ProgID='Equation.3'/></w:r>");
        assertThat(source.text()).isEqualTo("5\uFFFD\uFFFD\uFFFD");
        assertThat(source.extraction().leftOut()).isEqualTo(Map.of("unread", 3));
    }

    @Test
    void raisedAndLoweredFiguresJoinNoOthers() throws IOException {
        assertThat(line(
                                run("1") + set(UP, "1") + run("/") + set(DOWN, "2"),
                                run(", 10") + set("<w:position w:val='8'/>", "5"),
                                run(", 101") + set(DOWN, "2"),
                                run(", 5") + set(UP, "m"),
                                run(", C") + set(DOWN, "1") + set(DOWN, "2"))
                        .text())
                .isEqualTo("1 1/2, 10⁵, 101_2, 5^m, C12");
    }

    @ParameterizedTest
    @CsvSource({
        "[2]<f><num>[1]</num><den>[2]</den></f>, 2 1/2",
        "<f><num>[a+b]</num><den>[2]</den></f>, (a+b)/2",
        "<sSup><e>[1][0]</e><sup>[-5]</sup></sSup>, 10⁻⁵",
        "<sSub><e>[10]</e><sub>[2]</sub></sSub>, 10_2",
        "<rad><deg/><e>[16]</e></rad>, √16",
        "<rad><deg>[3]</deg><e>[8]</e></rad>, ³√8",
        "[2]<d><e>[3]</e></d><del>[4]</del>, 2(3)"
    })
    void anEquationIsSetOnOneLine(String equation, String seen) throws IOException {
        String runs = equation.replace("[", "<m:r><m:t>").replace("]", "</m:t></m:r>");
        assertThat(line("<m:oMath>" + runs + "</m:oMath>").text()).isEqualTo(seen);
    }

    @Test
    void whatIsStruckOrHiddenInAnyWayIsCounted() throws IOException {
        Source source = line(
                run("5") + set("<w:rStyle w:val='Heir'/>", "-") + run("7"),
                set("<w:dstrike/>", "ab") + "<w:moveFrom>" + run("cd") + "</w:moveFrom>",
                set("<w:rStyle w:val='Note'/>", "e") + set("<w:color w:val='FFFFFF'/>", "f"),
                set("<w:sz w:val='2'/>", "g"),
                set("<w:color w:val='FFFFFF'/><w:highlight w:val='black'/>", " seats"));
        assertThat(source.text()).isEqualTo("5 7 seats");
        assertThat(source.extraction().leftOut()).isEqualTo(Map.of("struck", 5, "hidden", 3));
    }

    @Test
    void aSecondStyleOrTheRunItselfTurnsAStrikeOff() throws IOException {
        assertThat(line(
                                "<w:pPr><w:pStyle w:val='Gone'/></w:pPr>" + run("Never "),
                                set("<w:rStyle w:val='Heir'/>", "It "),
                                set("<w:strike w:val='0'/>", "sails."))
                        .text())
                .isEqualTo("It sails.");
    }

    @Test
    void commentsAreCountedAndNotRead() throws IOException {
        Source source = read(
                paragraph("", "It sails."),
                "_rels/document.xml.rels",
                "<Relationship Id='a' Target='comments.xml'/>",
                "comments.xml",
                paragraph("", "No."));
        assertThat(source.text()).isEqualTo("It sails.");
        assertThat(source.extraction().leftOut()).isEqualTo(Map.of("comments", 3));
    }

    @Test
    void aFormShowsItsBoxesAndAnswersButNotItsPrompts() throws IOException {
        String control = "<w:sdt><w:sdtPr>%s</w:sdtPr><w:sdtContent>" + run("?") + "</w:sdtContent></w:sdt>";
        assertThat(line(
                                control.formatted("<w14:checkbox><w14:checked w14:val='0'/></w14:checkbox>"),
                                field("<w:checkBox><w:default w:val='0'/><w:checked/></w:checkBox>", "FORMCHECKBOX"),
                                field("<w:checkBox><w:default w:val='0'/></w:checkBox>", "FORMCHECKBOX"),
                                control.formatted("<w:showingPlcHdr/>"),
                                field(
                                        "<w:ddList><w:result w:val='1'/><w:listEntry w:val='Yes'/><w:listEntry w:val='No'/></w:ddList>",
                                        "FORMDROPDOWN"))
                        .text())
                .isEqualTo("[ ] [x] [ ] No");
    }

    @Test
    void aBoxAsABulletIsKeptAndItemsAreNested() throws IOException {
        assertThat(read(item(1, "Drill") + item(2, "East") + item(0, "Alarm"), "numbering.xml", """
                                <w:abstractNum w:abstractNumId='7'><w:lvl w:ilvl='1'><w:lvlText w:val='\uF0A8'/>
                                <w:rPr><w:rFonts w:ascii='Wingdings'/></w:rPr></w:lvl></w:abstractNum>
                                <w:num w:numId='1'><w:abstractNumId w:val='7'/></w:num>""")
                        .text())
                .isEqualTo("- [ ] Drill\n\n    - East\n\n- Alarm");
    }

    @Test
    void anImportedFileIsReadInItsPlace() throws IOException {
        String inner = new String(zip(Map.of("document.xml", paragraph("", "It is £7."))), ISO_8859_1);
        String archive = "MIME-Version: 1.0\r\nContent-Type: multipart/related; boundary=b\r\n\r\n--b\r\n"
                + "Content-Type: text/html; charset=utf-8\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n"
                + "<p>It is =C2=A3=\r\n7.\r\n--b--\r\n";
        for (var file : Map.of(
                        "a.html", "<p>It is £<s>5</s>7.", "a.txt", "It is £7.", "a.docx", inner, "a.mht", archive)
                .entrySet()) {
            assertThat(chunk(file.getKey(), file.getValue()).text())
                    .as(file.getKey())
                    .isEqualTo("Fares.\n\nIt is £7.");
        }
    }

    @ParameterizedTest
    @CsvSource({"a.rtf,{\\rtf1 It sails.}", "a.docx,PK\3\4 cut", "a.html,''"})
    void anImportedFileThatCannotBeReadIsMarked(String name, String content) throws IOException {
        assertThat(chunk(name, content).text()).isEqualTo("Fares.\n\n\uFFFD");
    }
}
