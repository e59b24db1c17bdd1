package dev.sillok.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.input.files.InputFile;
import dev.sillok.input.files.Limits;
import dev.sillok.input.values.Times;
import dev.sillok.ledger.Refusal;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReportOrClaimsTest {
    private static final List<Source> SOURCES =
            List.of(new Source("a", "Fares rose."), new Source("b", "Riders left."));

    @TempDir
    Path folder;

    private final List<String> notices = new ArrayList<>();

    private Inputs read(String name, byte[] bytes) throws IOException {
        Path file = name.equals("-") ? InputFile.STDIN : Files.write(folder.resolve(name), bytes);
        return ReportOrClaims.read(file, new ByteArrayInputStream(bytes), SOURCES, notices::add);
    }

    private Inputs read(String name, String text) throws IOException {
        return read(name, text.getBytes(UTF_8));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"id\": \"c1\", \"text\": \"Fares rose.\"}",
                "\uFEFFID;Text\r\nc1;Fares rose.\r\n",
                "# Fares\n\nFares *rose*.",
                "[Fares](#f) rose.",
                "<!DOCTYPE html><title>T</title><p>Fares <b>rose</b>."
            })
    void withNoTellingNameTheContentDecides(String text) throws IOException {
        assertThat(read("-", text).claims()).containsExactly(new Claim("c1", "Fares rose."));
        assertThat(read("agent.out", text).claims()).containsExactly(new Claim("c1", "Fares rose."));
    }

    @Test
    void theNameOutranksTheContent() throws IOException {
        assertThat(read("r.MD", "{Fares} rose.").manuscript()).isNotNull();
        assertThatThrownBy(() -> read("r.jsonl", "Fares rose.")).hasMessageContaining("not valid JSON");
    }

    @Test
    void aTableOfClaimsObeysTheRulesOfJson() throws IOException {
        assertThat(read(
                                "c.csv",
                                "id,text,as of,sources,owner\nx,\"Fares rose, twice.\",2021,a; b,Oda\ny,Riders left.,,,\n")
                        .claims())
                .containsExactly(
                        new Claim("x", "Fares rose, twice.", Times.end("2021"), List.of("a", "b")),
                        new Claim("y", "Riders left."));
        assertThat(notices).singleElement().asString().contains("columns ignored", "owner");
        assertThat(read("c.csv", "text\nFares rose.\n").claims()).containsExactly(new Claim("c1", "Fares rose."));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            id,text¶x,Fares rose, twice. => line 2: it has 3 fields
            id,text¶x,A.¶x,B. => line 3, field "id": duplicate id
            id,text,sources¶x,A.,z => line 2, field "sources": no source has the id
            id,text,as_of¶x,A.,03/04/2021 => line 2, field "as_of"
            id,text,citations¶x,A.,a => did you mean "sources"
            id,text,cutoff¶x,A.,2021 => did you mean "as_of"
            id,text¶x, => the claim is empty
            id,claim¶x,A. => missing column "text"
            """)
    void aFaultyRowRefusesTheTable(String table, String message) {
        assertThatThrownBy(() -> read("c.csv", table.replace('¶', '\n')))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("c.csv", message);
    }

    @Test
    void aReportIsReadInAnyUsualEncoding() throws IOException {
        assertThat(read("r.html", "<meta charset=\"windows-1252\"><p>The café shut.".getBytes(ISO_8859_1))
                        .claims())
                .containsExactly(new Claim("c1", "The café shut."));
        for (String name : List.of("r.md", "r.txt", "r.html", "r")) {
            assertThat(read(name, "The café shut.".getBytes(ISO_8859_1)).claims())
                    .containsExactly(new Claim("c1", "The café shut."));
            assertThat(read(name, "The café shut.".getBytes(UTF_16)).claims())
                    .containsExactly(new Claim("c1", "The café shut."));
        }
        assertThat(read("c", "id,text\nc1,The café shut.".getBytes(UTF_16)).claims())
                .containsExactly(new Claim("c1", "The café shut."));
        assertThatThrownBy(() -> read("r.md", new byte[] {1, 0, 2})).hasMessageContaining("binary");
    }

    @Test
    void aWordFilesFootnotesAreItsCitations() throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            String part =
                    "<w:document xmlns:w='http://schemas.openxmlformats.org/wordprocessingml/2006/main'>%s</w:document>";
            zip.putNextEntry(new ZipEntry("word/document.xml"));
            zip.write(part.formatted(
                            "<w:body><w:p><w:r><w:t>Fares rose.</w:t><w:footnoteReference w:id='2'/><w:t> Riders left.</w:t></w:r></w:p></w:body>")
                    .getBytes(UTF_8));
            zip.putNextEntry(new ZipEntry("word/footnotes.xml"));
            zip.write(part.formatted(
                            "<w:footnote w:id='2'><w:p><w:fldSimple w:instr='HYPERLINK \"https://a.example/p\"'><w:r><w:t>Log</w:t></w:r></w:fldSimple></w:p></w:footnote>")
                    .getBytes(UTF_8));
        }

        assertThat(read("-", bytes.toByteArray()).claims())
                .containsExactly(
                        new Claim("c1", "Fares rose.", null, List.of("https://a.example/p")),
                        new Claim("c2", "Riders left."));
    }

    @Test
    void aPdfsMarkersPointIntoItsList() throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var pdf = new PDDocument()) {
            pdf.addPage(new PDPage());
            try (var page = new PDPageContentStream(pdf, pdf.getPage(0))) {
                page.beginText();
                page.setFont(new PDType1Font(Standard14Fonts.FontName.HELVETICA), 11);
                page.newLineAtOffset(72, 640);
                for (String line :
                        List.of("Fares rose [1]. Riders left [2].", "References", "[1] https://a.example/p")) {
                    page.showText(line);
                    page.newLineAtOffset(0, -30);
                }
                page.endText();
            }
            pdf.save(bytes);
        }

        assertThat(read("r.pdf", bytes.toByteArray()).claims())
                .containsExactly(
                        new Claim("c1", "Fares rose.", null, List.of("https://a.example/p")),
                        new Claim("c2", "Riders left.", null, List.of()));
    }

    @Test
    void aReportThatCannotBeReadWholeIsRefused() {
        assertThatThrownBy(() -> read("r.pdf", "%PDF-1.7 cut short")).hasMessageContainingAll("r.pdf", "corrupt");
        assertThatThrownBy(() -> read("r.rtf", "{\\rtf1 Fares rose.}")).hasMessageContaining("this format is not read");
        assertThatThrownBy(() -> read("r.md", "Fares\0rose.")).hasMessageContaining("binary");
        assertThatThrownBy(() -> read("r.md", new byte[Limits.SOURCE_SIZE + 1]))
                .hasMessageContaining("20,000,000 bytes");
    }

    @Test
    void aReportMayComeThroughANamedPipe() throws IOException, InterruptedException {
        Path pipe = folder.resolve("pipe");
        new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor();
        Process writer = new ProcessBuilder("sh", "-c", "echo Fares rose. > pipe")
                .directory(folder.toFile())
                .start();

        assertThat(ReportOrClaims.read(pipe, InputStream.nullInputStream(), SOURCES, notices::add)
                        .claims())
                .containsExactly(new Claim("c1", "Fares rose."));
        assertThat(writer.waitFor()).isZero();
    }
}
