package dev.sillok.text.documents;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.run.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jsoup.nodes.Entities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The workbooks are fictional, and made here. Style 1 has the given format, and style 2 is struck out. */
class XlsxTest {
    private static byte[] workbook(String format, String sheet) throws IOException {
        Map<String, String> parts = Map.of(
                "workbook.xml",
                "<workbook><sheets><sheet name='Fares' r:id='a'/><sheet name='Old' state='hidden' r:id='b'/></sheets></workbook>",
                "_rels/workbook.xml.rels",
                "<Relationships><Relationship Id='a' Target='worksheets/a.xml'/><Relationship Id='b' Target='/xl/b.xml'/></Relationships>",
                "styles.xml",
                "<numFmts><numFmt numFmtId='164' formatCode='" + Entities.escape(format) + "'/></numFmts>"
                        + "<fonts><font/><font><strike/></font></fonts>"
                        + "<cellXfs><xf/><xf numFmtId='164'/><xf fontId='1'/></cellXfs>",
                "sharedStrings.xml",
                "<sst><si><r><rPr><strike/></rPr><t>5</t></r><r><t>7 m</t></r>"
                        + "<r><rPr><vertAlign val='superscript'/></rPr><t>2</t></r></si></sst>",
                "worksheets/a.xml",
                sheet,
                "b.xml",
                "<sheetData>" + row("old") + "</sheetData>");
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (var part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry("xl/" + part.getKey()));
                zip.write(part.getValue().getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    /** A cell is given as its words or as its XML. */
    private static String row(String... cells) {
        var row = new StringBuilder("<row>");
        Stream.of(cells)
                .forEach(cell ->
                        row.append(cell.startsWith("<") ? cell : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>"));
        return row + "</row>";
    }

    private static Source read(byte[] bytes) {
        return Documents.read("s", bytes, "a.xlsx", null);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            General | 0.30000000000000004 | 0.3
            General" kg" | 5.5 | 5.5 kg
            0.0% | 0.125 | 12.5%
            0"%" | 12 | 12%
            0.00 | 2.675 | 2.68
            '#,##0,' | 48200000 | 48,200
            £0.0,,"m" | 48200000 | £48.2m
            [>=1000000]0.0,,"M";[>=1000]0.0,"K";0 | 4800 | 4.8K
            [$€-407]#,##0.00 | -1234.5 | -€1,234.50
            0;(0) | -4 | (4)
            0;[Red]0 | -4 | -4
            0.00E+00 | 12345 | 1.23E+04
            '# ?/?' | 1.5 | 1 1/2
            dd/mm/yy | 45355 | 2024-03-04
            dddd, mmmm dd, yyyy | 45355 | Monday, March 04, 2024
            [h]:mm | 1.5 | 36:00
            """)
    void aNumberIsWhatItsCellShows(String format, String stored, String shown) throws IOException {
        assertThat(read(workbook(format, "<sheetData>" + row("<c s='1'><v>" + stored + "</v></c>") + "</sheetData>"))
                        .text())
                .isEqualTo("# Fares\n\n" + shown);
    }

    @Test
    void mergedHeadersAreJoinedBelowTheTitle() throws IOException {
        String sheet = "<sheetData>" + row("In thousands") + row("Route", "2023", "") + row("", "Income", "Cost")
                + row("North", "48,200", "900") + "</sheetData>"
                + "<mergeCell ref='A1:C1'/><mergeCell ref='A2:A3'/><mergeCell ref='B2:C2'/>";
        assertThat(Documents.read("s", workbook("0", sheet), "https://a.example/download", null)
                        .text())
                .isEqualTo(
                        "# Fares\n\nIn thousands\n\n| Route | 2023 Income | 2023 Cost |\n| --- | --- | --- |\n| North | 48,200 | 900 |");
    }

    @Test
    void whatIsStruckOrHiddenIsCountedAndNoFormulaRuns() throws IOException {
        Source source = read(workbook(
                ";;;",
                "<cols><col min='2' max='2' hidden='1'/></cols><sheetData>" + row("Quay", "x", "Area", "Berths")
                        + row("East", "y", "<c t='s'><v>0</v></c>", "<c s='2'><v>12</v></c>")
                        + row("Shut").replace("<row>", "<row hidden='1'>")
                        + row("West", "", "<c><f>1+1</f><v>3</v></c>", "<c><f>1+1</f></c>")
                        + row("South", "", "<c s='1'><v>9</v></c>", "<c><v>4</v></c>") + "</sheetData>"));

        assertThat(source.text()).endsWith("| East | 7 m² | |\n| West | 3 | |\n| South | | 4 |");
        assertThat(source.extraction().leftOut()).isEqualTo(Map.of("hidden", 10, "struck", 3));
    }

    @Test
    void damageAndLimitsAreNamed() throws IOException {
        byte[] whole = workbook("0", "<sheetData>" + row("Quay") + "</sheetData>");
        assertThat(Stream.of(
                        Arrays.copyOf(whole, whole.length - 30),
                        "Quay,Area".getBytes(UTF_8),
                        "\uCFD0\uE011EncryptedPackage".getBytes(UTF_16LE),
                        workbook("0", ""),
                        workbook("0", "<worksheet><sheetData>" + row("Quay")),
                        workbook("0", "<sheetData>" + row("<c t='s'><v>9</v></c>") + "</sheetData>"),
                        workbook("0", "<a>".repeat(300)),
                        workbook("0", " ".repeat(50_000_001)),
                        workbook(
                                "0",
                                "<sheetData>" + row("a", "b") + "</sheetData><mergeCell ref='A1:XFD1'/>"
                                        + "<mergeCell ref='A1:XFD1'/>".repeat(400))))
                .map(bytes -> String.valueOf(read(bytes).unreadable()))
                .containsExactly(
                        "corrupt: it is cut short",
                        "corrupt: it is not a workbook",
                        "encrypted: it needs a password",
                        "corrupt: one of its sheets is missing or damaged",
                        "corrupt: one of its sheets is missing or damaged",
                        "corrupt: the words of some of its cells are missing",
                        "oversized: over the limit of 200 levels of nesting",
                        "oversized: over the limit of 50,000,000 bytes in one unpacked part",
                        "oversized: over the limit of 5,000,000 cells");
    }
}
