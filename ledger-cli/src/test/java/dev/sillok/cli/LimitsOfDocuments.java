package dev.sillok.cli;

import static dev.sillok.cli.LimitCase.limit;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.cli.LimitCase.Outcome;
import dev.sillok.text.documents.Documents;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationStrikeout;

/** The limits of one source. */
final class LimitsOfDocuments {
    private static final String DOCUMENT = "word/document.xml";

    /** A thousand characters, a little above the last. */
    private static final String LINE = "1 0 0 1 0 2 cm BT /F 2 Tf 9 9 Td (" + "i".repeat(1_000) + ") Tj ET\n";

    static final List<LimitCase> CASES = List.of(
            limit("A source's file", (user, most) -> user.setAside(user.huge("large.txt"))),
            limit(
                    "A source's text",
                    (user, most) -> user.setAside(
                            user.write("large.jsonl", "{\"id\": 1, \"text\": \"" + "a".repeat(most + 1) + "\"}"))),
            limit(
                    "A source's sentences and lines",
                    (user, most) -> user.setAside(user.write("lines.txt", "a\n".repeat(10 * most)))),
            limit(
                    "Reading a source that is not plain text, unless `JAVA_OPTS=-Dsillok.read.seconds=N` is given",
                    (user, most) -> slowPdf(user)),
            limit("A web page", (user, most) -> page(user, "<i>".repeat(10 * most))),
            limit(
                    "A web page's style rules, tested against its elements",
                    (user, most) -> page(
                            user,
                            "<style>" + ".a { display: none }".repeat(5_000) + "</style>"
                                    + "<i class=a>a</i>".repeat(most / 2_500))),
            limit(
                    "A table in a web page or Word file",
                    (user, most) ->
                            page(user, "<table>" + "<tr><td colspan=1000>a<td colspan=1000>b".repeat(most / 200))),
            limit(
                    "A table's text, repeated in each cell that it spans",
                    (user, most) -> page(
                            user,
                            "<table><tr><th>a<th colspan=1000>" + "<i>a</i>".repeat(most / 500) + "<tr><td>a<td>b")),
            limit(
                    "The tables of a CSV file, a workbook or JSON",
                    (user, most) -> user.setAside(user.write("wide.csv", "a,".repeat(most + 1)))),
            limit("A CSV source", (user, most) -> user.setAside(user.write("long.csv", "a\n".repeat(5 * most)))),
            limit("A JSON source", (user, most) -> user.setAside(user.write("long.json", "[" + "0,".repeat(4 * most)))),
            limit(
                    "Nesting in a JSON source",
                    (user, most) -> user.setAside(user.write("deep.json", "[".repeat(1_000_000)))),
            limit("A sheet of a workbook", (user, most) -> workbook(user, "0", "<c/>".repeat(most + 1))),
            limit("A cell's number format", (user, most) -> workbook(user, "0".repeat(most + 1), "")),
            limit("Word files inside each other", LimitsOfDocuments::nested),
            limit("The fields and strike-outs on a page of a PDF", LimitsOfDocuments::struck),
            limit("A PDF's pages", (user, most) -> pdf(user, most + 1, "", 0)),
            limit("A PDF's text", (user, most) -> pdf(user, most / 10_000, LINE, 50)),
            limit("A page of a PDF", (user, most) -> pdf(user, 1, LINE, most / 100)),
            limit("A PDF's drawing", (user, most) -> pdf(user, 1_000, "n ", most / 100)),
            limit("A stream of a PDF, unpacked", (user, most) -> pdf(user, 1, " ".repeat(1_000), most / 500)),
            limit("A PDF, unpacked", (user, most) -> pdf(user, 1_000, "%" + "a".repeat(998) + "\n", 5_000)),
            limit("The parts of a Word file or workbook", (user, most) -> word(user, most + 1, "media/#", "", 0)),
            limit("One such part, unpacked", (user, most) -> word(user, 1, DOCUMENT, " ".repeat(1_000), most / 500)),
            limit("One such part, as XML", (user, most) -> word(user, 1, DOCUMENT, "<w:p/>".repeat(1_000), most / 500)),
            limit(
                    "Nesting in a Word file or workbook",
                    (user, most) -> word(user, 1, DOCUMENT, "<w:sdt>".repeat(1_000), most)),
            limit(
                    "A Word file or workbook, unpacked",
                    (user, most) -> word(user, 21, "media/#", " ".repeat(1_000), most / 20_000)));

    private LimitsOfDocuments() {}

    private static Outcome page(LimitUser user, String html) throws IOException {
        return user.setAside(user.write("page.html", html));
    }

    /** The time is cut to a second, as the whole of it would take longer than all the other cases together. */
    private static Outcome slowPdf(LimitUser user) throws IOException, InterruptedException {
        String file = writePdf(user, 5_000, "q 1 0 0 1 0 0 cm Q ", 100_000);
        JsonNode source = user.shell
                .finish(user.shell.process(
                        List.of("-Xmx256m", "-Dsillok.read.seconds=1"), "read", file, "--format", "json"))
                .json();

        assertThat(source.get("unreadable").asText()).contains("within 1 second");
        return new Outcome("`" + source.get("state").asText() + "`", Documents.MAX_TIME.toSeconds() + " seconds");
    }

    private static Outcome pdf(LimitUser user, int pages, String instructions, int times) throws IOException {
        return user.setAside(writePdf(user, pages, instructions, times));
    }

    /** Every page draws the same stream, which repeats these instructions. */
    private static String writePdf(LimitUser user, int pages, String instructions, int times) throws IOException {
        try (var document = new PDDocument()) {
            var stream = new PDStream(document);
            try (var packed = new DeflaterOutputStream(stream.getCOSObject().createRawOutputStream())) {
                repeat(instructions, times, packed);
            }
            stream.getCOSObject().setItem(COSName.FILTER, COSName.FLATE_DECODE);
            var font = new COSDictionary();
            font.setName(COSName.SUBTYPE, "Type1");
            font.setName(COSName.BASE_FONT, "Times-Roman");
            var fonts = new COSDictionary();
            fonts.setItem("F", font);
            var resources = new PDResources();
            resources.getCOSObject().setItem(COSName.FONT, fonts);
            for (int i = 0; i < pages; i++) {
                var page = new PDPage();
                page.setResources(resources);
                page.setContents(stream);
                document.addPage(page);
            }
            document.save(user.shell.path("large.pdf"), CompressParameters.NO_COMPRESSION);
        }
        return user.shell.path("large.pdf");
    }

    private static Outcome word(LimitUser user, int parts, String name, String text, int times) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            zip.setLevel(Deflater.BEST_SPEED);
            for (int i = 0; i < parts; i++) {
                zip.putNextEntry(new ZipEntry(name.replace("#", Integer.toString(i))));
                repeat(text, times, zip);
            }
        }
        return user.setAside(user.write("large.docx", bytes.toByteArray()));
    }

    private static Outcome workbook(LimitUser user, String format, String cells) throws IOException {
        return user.setAside(user.write(
                "large.xlsx",
                zip(Map.of(
                        "xl/workbook.xml",
                        "<sheets><sheet id='a'/></sheets>",
                        "xl/_rels/workbook.xml.rels",
                        "<Relationship Id='a' Target='a.xml'/>",
                        "xl/styles.xml",
                        "<numFmts><numFmt numFmtId='164' formatCode='" + format + "'/></numFmts>",
                        "xl/a.xml",
                        "<sheetData><row>" + cells + "</row></sheetData>"))));
    }

    private static Outcome nested(LimitUser user, int most) throws IOException {
        byte[] file = {};
        for (int level = 0; level <= most + 1; level++) {
            file = zip(Map.of(
                    DOCUMENT,
                    "<altChunk id='a'/>",
                    "word/_rels/document.xml.rels",
                    "<Relationship Id='a' Target='a.docx'/>",
                    "word/a.docx",
                    new String(file, ISO_8859_1)));
        }
        return user.setAside(user.write("deep.docx", file));
    }

    private static Outcome struck(LimitUser user, int most) throws IOException {
        var strike = new PDAnnotationStrikeout();
        strike.setRectangle(PDRectangle.LETTER);
        strike.setQuadPoints(new float[8 * (most + 1)]);
        var bytes = new ByteArrayOutputStream();
        try (var document = new PDDocument()) {
            document.addPage(new PDPage());
            document.getPage(0).setAnnotations(List.of(strike));
            document.save(bytes);
        }
        return user.setAside(user.write("struck.pdf", bytes.toByteArray()));
    }

    private static byte[] zip(Map<String, String> parts) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (var part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(ISO_8859_1));
            }
        }
        return bytes.toByteArray();
    }

    private static void repeat(String text, int times, OutputStream out) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        for (int i = 0; i < times; i++) {
            out.write(bytes);
        }
    }
}
