package dev.sillok.text.documents;

import static dev.sillok.text.documents.PdfTest.at;
import static dev.sillok.text.documents.PdfTest.encoded;
import static dev.sillok.text.documents.PdfTest.font;
import static dev.sillok.text.documents.PdfTest.pdf;
import static dev.sillok.text.documents.PdfTest.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.text.reading.Reading;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.optionalcontent.PDOptionalContentGroup;
import org.apache.pdfbox.pdmodel.graphics.optionalcontent.PDOptionalContentProperties;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationStrikeout;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationWidget;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a PDF's page says about its words. The documents are fictional, and made here. */
class PdfMeaningTest {
    /** The word "never" lies from 80.6 to 102.8. */
    private static final String NEVER = at(72, 600, "It never sails.");

    private static Source annotated(String page, PDAnnotation... annotations) throws IOException {
        return read(pdf(document -> document.getPage(0).setAnnotations(List.of(annotations)), page));
    }

    private static PDAnnotation box(int y, String state) {
        var widget = new PDAnnotationWidget();
        widget.setRectangle(new PDRectangle(56, y - 2, 10, 10));
        widget.getCOSObject().setItem(COSName.FT, COSName.BTN);
        widget.setAppearanceState(state);
        return widget;
    }

    @ParameterizedTest
    @CsvSource({
        "re,signed,re-signed",
        "re,covered,re-covered",
        "un,ionized,un-ionized",
        "long,term,long-term",
        "twenty,five,twenty-five",
        "re,ported,reported",
        "with,out,without",
        "manage,ment,management",
        "infra,structure,infrastructure"
    })
    void aHyphenAtTheEndOfALineChangesNoWord(String head, String tail, String word) throws IOException {
        assertThat(read(at(72, 600, "It was " + head + "-") + at(72, 588, tail + " then."))
                        .text())
                .isEqualTo("It was " + word + " then.");
    }

    @ParameterizedTest
    @CsvSource({
        "doi:10.5555/hp., 2019.0417, ''",
        "https://a.example/north, ern/dams.html, ''",
        "https://a.example/dams?, Id=7, ''",
        "https://a.example/dams., The dam is high., ' '",
        "https://a.example/dams/, and elsewhere., ' '"
    })
    void aUrlThatRunsOverALinesEndIsJoined(String head, String tail, String gap) throws IOException {
        assertThat(read(at(72, 700, "It is at " + head) + at(72, 686, tail)).text())
                .isEqualTo("It is at " + head + gap + tail);
    }

    @Test
    void eachNoteAtTheFootOfAPageIsAnEntryOfItsOwn() throws IOException {
        String line = "BT /F %s Tf 72 %s Td %s ET\n";
        String mark = "/F 5 Tf 3 Ts (%s) Tj /F %s Tf 0 Ts ";
        Source report = read(line.formatted(
                        10, 700, "(The Sorrel dam is 61 metres high, and it is old.) Tj " + mark.formatted(1, 10))
                + line.formatted(10, 688, "(The Sorrel dam was finished in the year 1968.) Tj " + mark.formatted(2, 10))
                + line.formatted(8, 100, mark.formatted(1, 8) + "(Ferro, Dams, https://a.example/dam, p. 3.) Tj")
                + line.formatted(8, 90, mark.formatted(2, 8) + "(Id. at 7.) Tj"));

        assertThat(Reading.ofExtract("r", report, List.of()).claims())
                .extracting(Claim::sources)
                .containsExactly(List.of("https://a.example/dam"), List.of("https://a.example/dam"));
    }

    @Test
    void theDocumentsOwnWordsAndHabitsDecide() throws IOException {
        String broken = at(72, 700, "The law was re-") + at(72, 690, "formed and re-") + at(72, 680, "ported then.");
        assertThat(read(broken + at(72, 670, "One reformed it, and two reformed it again."))
                        .text())
                .startsWith("The law was reformed and reported");
        String undivided = IntStream.range(0, 60)
                .mapToObj(line -> at(72, 670 - 10 * line, "and so it went on"))
                .collect(Collectors.joining());
        assertThat(read(broken + undivided).text()).startsWith("The law was re-formed and re-ported");
    }

    @ParameterizedTest
    @CsvSource({
        "0.5 w 80.6 603 m 102.8 603 l S, It sails.",
        "80.6 602.5 22.2 0.6 re f, It sails.",
        "80 597 23 12 re f, It sails.",
        "0.5 w 80.6 598.5 m 102.8 598.5 l S, It never sails.",
        "0.5 w 20 603 m 500 603 l S, It never sails.",
        "1 1 0 rg 80 597 23 12 re f, It never sails."
    })
    void aLineThroughWordsOrABarOverThemTakesThemOut(String drawn, String seen) throws IOException {
        assertThat(read(NEVER + drawn).text()).isEqualTo(seen);
    }

    @Test
    void aStrikeOutAnnotationIsObeyedAndCounted() throws IOException {
        var strike = new PDAnnotationStrikeout();
        strike.setRectangle(new PDRectangle(0, 590, 600, 20));
        strike.setQuadPoints(new float[] {80, 608, 103, 608, 80, 598, 103, 598});
        Source source = annotated(NEVER, strike);
        assertThat(source.text()).isEqualTo("It sails.");
        assertThat(source.extraction().leftOut()).isEqualTo(Map.of("struck", 5));
    }

    @ParameterizedTest
    @CsvSource({"3 Tr", "1 g", "0 0 0 0 k", "70 495 60 16 re f", "0.1 0 0 0.1 0 0 cm", "/OC /Off BDC"})
    void wordsThatNobodyCanSeeAreCountedAndNotRead(String how) throws IOException {
        Source source = read(pdf(
                document -> {
                    var layer = new PDOptionalContentGroup("Draft");
                    var layers = new PDOptionalContentProperties();
                    layers.addGroup(layer);
                    layers.setGroupEnabled(layer, false);
                    document.getDocumentCatalog().setOCProperties(layers);
                    document.getPage(0).getResources().put(COSName.getPDFName("Off"), layer);
                },
                NEVER + how + " " + at(72, 500, "Secret")));
        assertThat(source.text()).isEqualTo("It never sails.");
        assertThat(source.extraction().leftOut()).isEqualTo(Map.of("hidden", 6));
    }

    @ParameterizedTest
    @CsvSource({"q 200 0 0 200 50 500 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q 3 Tr", "60 590 200 20 re f 1 g"})
    void theTextOfAScanAndWhiteOnBlackAreRead(String behind) throws IOException {
        assertThat(read(behind + " " + NEVER).text()).isEqualTo("It never sails.");
    }

    @Test
    void aFractionIsSetOnTheLineButATotalIsNone() throws IOException {
        String stacked =
                at(72, 600, "It is 2") + "BT /F 7 Tf 97 604 Td (1) Tj 0 -7.5 Td (2) Tj ET 96.5 602.3 4.5 0.4 re f ";
        assertThat(read(stacked + at(104, 600, "miles.")).text()).isEqualTo("It is 2 1/2 miles.");
        assertThat(read(at(72, 600, "41") + at(72, 588, "39") + "71 597 13 0.4 re f")
                        .text())
                .doesNotContain("/");
        assertThat(read("BT /F 10 Tf 72 600 Td (It is 2) Tj /F 6 Tf 4 Ts (1) Tj /F 10 Tf 0 Ts (/) Tj /F 6 Tf (2) Tj ET")
                        .text())
                .isEqualTo("It is 2 1/2");
    }

    @ParameterizedTest
    @CsvSource({"g97,\uFFFD", "uni0002,\uFFFD", "uniE001,\uFFFD", "uni00AD,-"})
    void aSignWithNoProperNameDoesNotVanish(String name, String seen) throws IOException {
        assertThat(read(pdf(
                                document -> {
                                    encoded('#', name).apply(document);
                                    var widths = new COSArray();
                                    widths.setFloatArray(new float[] {500});
                                    font(document).setItem(COSName.WIDTHS, widths);
                                    font(document).setInt(COSName.FIRST_CHAR, '#');
                                    font(document).setInt(COSName.LAST_CHAR, '#');
                                    var described = new COSDictionary();
                                    described.setInt(COSName.MISSING_WIDTH, 500);
                                    font(document).setItem(COSName.FONT_DESC, described);
                                },
                                at(72, 600, "It fell to #20 then.")))
                        .text())
                .isEqualTo("It fell to " + seen + "20 then.");
    }

    @ParameterizedTest
    @CsvSource({
        "ABCDEF+SymbolMT,uniF06D,µ",
        "StandardSymbolsPS,m,µ",
        "SymbolMT,sterling,≤",
        "SymbolMT,mu,µ",
        "Wingdings-Regular,thorn,☑",
        "OpenSymbol,uniF0A8,☐"
    })
    void aSymbolIsWhatItsFontDraws(String font, String name, String seen) throws IOException {
        assertThat(read(pdf(
                                document -> {
                                    encoded('#', name).apply(document);
                                    font(document).setName(COSName.BASE_FONT, font);
                                },
                                at(72, 600, "#")))
                        .text())
                .isEqualTo(seen);
    }

    @Test
    void aBoxIsReadWhetherItIsAFieldOrDrawn() throws IOException {
        String page = at(72, 600, "Drill held") + at(72, 586, "Alarm tested") + at(72, 572, "Boats counted")
                + at(72, 558, "Ropes checked") + at(72, 544, "Only a bullet")
                + "57 571 8 8 re S 57 557 8 8 re S 58 561 m 60 559 l 63 563 l S 57 543 8 8 re f";
        assertThat(annotated(page, box(600, "Off"), box(586, "Yes")).text())
                .isEqualTo("☐ Drill held\n\n☒ Alarm tested\n\n☐ Boats counted\n\n☒ Ropes checked Only a bullet");
    }
}
