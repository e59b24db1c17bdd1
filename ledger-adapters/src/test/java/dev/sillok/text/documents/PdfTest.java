package dev.sillok.text.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.sillok.run.Source;
import dev.sillok.snapshot.Layout;
import dev.sillok.snapshot.Unreadable;
import dev.sillok.snapshot.Unreadable.State;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.interactive.action.PDActionURI;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.junit.jupiter.api.Test;

/** The documents are fictional, and made here. */
class PdfTest {
    interface Change {
        void apply(PDDocument document) throws IOException;
    }

    static String at(int x, int y, String words) {
        return "BT /F 10 Tf %s %s Td (%s) Tj ET\n".formatted(x, y, words);
    }

    /** Each page is given as its drawing instructions. */
    static byte[] pdf(Change change, String... pages) throws IOException {
        PdfSetup.install();
        try (var document = new PDDocument()) {
            var resources = new PDResources();
            resources.put(COSName.getPDFName("F"), new PDType1Font(Standard14Fonts.FontName.TIMES_ROMAN));
            for (String instructions : pages) {
                var page = new PDPage();
                page.setResources(resources);
                page.setContents(new PDStream(
                        document, new ByteArrayInputStream(instructions.getBytes(ISO_8859_1)), COSName.FLATE_DECODE));
                document.addPage(page);
            }
            change.apply(document);
            var bytes = new ByteArrayOutputStream();
            document.save(bytes);
            return bytes.toByteArray();
        }
    }

    static Source read(byte[] bytes) {
        return Documents.read("s", bytes, "a.pdf", null);
    }

    static Source read(String... pages) throws IOException {
        return read(pdf(document -> {}, pages));
    }

    static COSDictionary font(PDDocument document) {
        return document.getPage(0)
                .getResources()
                .getCOSObject()
                .getCOSDictionary(COSName.FONT)
                .getCOSDictionary(COSName.getPDFName("F"));
    }

    static Change encoded(int code, String glyph) {
        return document -> {
            var encoding = new COSDictionary();
            encoding.setItem(COSName.BASE_ENCODING, COSName.WIN_ANSI_ENCODING);
            encoding.setItem(
                    COSName.DIFFERENCES, new COSArray(List.of(COSInteger.get(code), COSName.getPDFName(glyph))));
            font(document).setItem(COSName.ENCODING, encoding);
        };
    }

    @Test
    void columnsAreReadDownEvenWhenTheyAreDrawnAcross() throws IOException {
        Source source = read("BT /F 18 Tf 150 640 Td (The floods at Varnow and after) Tj ET\n"
                + at(72, 600, "The river rose in the night and the har-")
                + at(320, 600, "council met in the hall to count the cost")
                + at(72, 588, "bour was shut. A well-kept wall held, and")
                + at(320, 588, "of it all. Nobody doubts that a well-")
                + at(72, 576, "so on the very next morning the whole")
                + at(320, 576, "kept wall is cheaper than a flood."));

        assertThat(source.imprint().title()).isEqualTo("The floods at Varnow and after");
        assertThat(source.text())
                .endsWith(
                        "\n\nThe river rose in the night and the harbour was shut. A well-kept wall held, and so on the very next morning"
                                + " the whole council met in the hall to count the cost of it all. Nobody doubts that a well-kept wall is cheaper than a flood.");
    }

    @Test
    void aSentenceRunsOverAPageBreakPastItsFootnoteHeaderAndFooter() throws IOException {
        String header = at(72, 760, "Varnow Gazette");
        Source source = read(
                header + at(72, 600, "The office counted five floods in the")
                        + "BT /F 7 Tf 72 200 Td (Counted by hand.) Tj ET\n" + at(72, 40, "Spring issue, sheet 7"),
                header + at(72, 600, "course of that one wet year.") + at(72, 40, "Spring issue, sheet 8"));

        assertThat(source.text())
                .isEqualTo("Counted by hand.\n\nThe office counted five floods in the course of that one wet year.");
        assertThat(source.layout().pageAt(source.text().indexOf("floods"))).isEqualTo(1);
        assertThat(source.layout().pageAt(source.text().indexOf("course"))).isEqualTo(2);
    }

    @Test
    void ligaturesAreSpeltOutAndAPowerIsNotADigit() throws IOException {
        byte[] bytes = pdf(
                encoded('#', "fi"),
                "BT /F 10 Tf 72 600 Td (It con#rmed #ve floods and 10) Tj /F 7 Tf 4 Ts (5) Tj /F 10 Tf 0 Ts ( eels.) Tj ET");
        assertThat(read(bytes).text()).isEqualTo("It confirmed five floods and 10⁵ eels.");
    }

    @Test
    void cellsUnderEachOtherAreATable() throws IOException {
        assertThat(read(at(200, 600, "2022")
                                + at(300, 600, "2023")
                                + at(72, 586, "Quillhaven ..........")
                                + at(200, 586, "5,300")
                                + at(300, 586, "6,800"))
                        .text())
                .isEqualTo("| | 2022 | 2023 |\n| --- | --- | --- |\n| Quillhaven | 5,300 | 6,800 |");
    }

    @Test
    void narrowCellsAreToldFromWordsByTheSpaceThatIsNotWritten() throws IOException {
        String rows = at(72, 600, "Port")
                + at(120, 600, "2022")
                + at(146, 600, "2023")
                + at(72, 586, "Quillhaven")
                + at(120, 586, "5,300")
                + at(146, 586, "6,800");
        assertThat(read(at(72, 630, "It was a good year at the quay.") + rows).text())
                .endsWith("| Quillhaven | 5,300 | 6,800 |");
    }

    @Test
    void aTranscriptLosesItsLineNumbers() throws IOException {
        String lines = IntStream.rangeClosed(1, 20)
                .mapToObj(line -> at(40, 640 - 24 * line, "" + line) + at(90, 640 - 24 * line, "and so it went on"))
                .collect(Collectors.joining());
        assertThat(read(lines).text()).isEqualTo("and so it went on ".repeat(20).strip());
    }

    @Test
    void itsLinksTitleAndDateAreKept() throws IOException {
        Source source = read(pdf(
                document -> {
                    var action = new PDActionURI();
                    action.setURI("https://port.example/log");
                    var link = new PDAnnotationLink();
                    link.setAction(action);
                    link.setRectangle(new PDRectangle(88, 597, 60, 12));
                    document.getPage(0).setAnnotations(List.of(link));
                    document.getDocumentInformation().setTitle("Tide notes");
                    document.getDocumentInformation()
                            .getCOSObject()
                            .setString(COSName.CREATION_DATE, "D:20210304080000Z");
                },
                at(72, 600, "See the log")));

        assertThat(source.layout().links()).containsExactly(new Layout.Link(4, 11, "https://port.example/log"));
        assertThat(source.imprint().title()).isEqualTo("Tide notes");
        assertThat(source.imprint().publishedAt()).isEqualTo("2021-03-04T08:00:00Z");
    }

    @Test
    void aPageWithNoUsableTextIsNamedAndABlankOneIsNot() throws IOException {
        String scan = "q 612 0 0 792 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q\n";
        assertThat(read(scan).unreadable()).extracting(Unreadable::state).isEqualTo(State.SCANNED);
        assertThat(read(at(72, 600, "It sails."), scan, "").layout().unreadPages())
                .containsExactly(2);
        assertThat(read(pdf(encoded('a', "g97"), at(72, 600, "a banana")))
                        .unreadable()
                        .detail())
                .contains("fonts");
    }

    @Test
    void onlyAPasswordToOpenItMakesItEncrypted() throws IOException {
        Function<String, Change> locked = password ->
                document -> document.protect(new StandardProtectionPolicy("owner", password, new AccessPermission()));
        assertThat(read(pdf(locked.apply(""), at(72, 600, "It sails."))).text()).isEqualTo("It sails.");
        assertThat(read(pdf(locked.apply("secret"), at(72, 600, "It sails."))).unreadable())
                .hasToString("encrypted: it needs a password");
    }

    @Test
    void aBrokenDownloadIsCorrupt() throws IOException {
        byte[] whole = pdf(document -> {}, at(72, 600, "It sails."));
        assertThat(read(Arrays.copyOf(whole, whole.length - 60)).unreadable()).hasToString("corrupt: it is cut short");
        assertThat(read("%PDF-1.4 and no more".getBytes(UTF_8)).unreadable())
                .hasToString("corrupt: it cannot be parsed");
    }

    @Test
    void deepNestingIsCorrupt() throws IOException {
        assertThat(read("[".repeat(500_000)).unreadable()).hasToString("corrupt: its pages cannot be parsed");
    }

    @Test
    void aFormThatDrawsItselfForEverIsStopped() throws IOException {
        byte[] bytes = pdf(
                document -> {
                    var form = new PDFormXObject(
                            new PDStream(document, new ByteArrayInputStream("/X Do /X Do".getBytes(UTF_8))));
                    form.setBBox(PDRectangle.LETTER);
                    document.getPage(0).getResources().put(COSName.getPDFName("X"), form);
                },
                "/X Do");

        assertThat(Documents.parse("s", bytes, "a.pdf", null, Duration.ofMillis(300))
                        .unreadable())
                .extracting(Unreadable::state)
                .isEqualTo(State.TIMED_OUT);
        await().until(() -> Thread.getAllStackTraces().values().stream()
                .flatMap(Stream::of)
                .noneMatch(frame -> frame.getClassName().equals(Glyphs.class.getName())));
    }
}
