package dev.sillok.text.documents;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.record.redaction.Selection;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationText;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The name is fictional. */
class StoredTextTest {
    private static final StoredText SEARCH = new StoredText(Selection.finder("Mirela O'Zubov"), Assertions::fail);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "**Mirela** O'Zubov",
                "MIRELA\u00A0O’Zubov",
                "Mi\u00ADrela O\\'Zubov",
                "[Mirela](https://mill.example/m) O'Zubov",
                "> Mirela\n> O'Zubov",
                "<td>Mirela</td><td>O&#8217;Zubov</td>",
                "<!-- Mirela O'Zubov -->",
                "<img alt=\"Mirela O&apos;Zubov\">",
                "{\"by\": \"Mirela\\nO\\u2019Zubov\"}"
            })
    void aNameIsFoundAsItReads(String text) {
        assertThat(SEARCH.isIn(text.getBytes(UTF_8))).isTrue();
        assertThat(SEARCH.isIn(text.getBytes(UTF_16))).isTrue();
        assertThat(SEARCH.isIn(text.replace("Zubov", "Zubek").getBytes(UTF_8))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"word/comments.xml", "word/header1.xml", "docProps/core.xml"})
    void everyPartOfAnOfficeFileIsSearchedAcrossItsRuns(String part) throws IOException {
        String runs = "<w:r><w:t>Mir</w:t></w:r><w:r><w:t>ela O’Zubov</w:t></w:r>";

        assertThat(SEARCH.isIn(zip(part, runs.getBytes(UTF_8)))).isTrue();
        assertThat(SEARCH.isIn(zip("word/embeddings/a.xlsx", zip(part, runs.getBytes(UTF_8)))))
                .isTrue();
        assertThat(SEARCH.isIn(zip(part, runs.replace("Mir", "Ad").getBytes(UTF_8))))
                .isFalse();
    }

    @Test
    void aPdfsPropertiesAndNotesAreSearched() throws IOException {
        var note = new PDAnnotationText();
        note.setContents("Ask Mirela O’Zubov 🌾");

        assertThat(SEARCH.isIn(pdf(file -> file.getDocumentInformation().setAuthor("Mirela O’Zubov"))))
                .isTrue();
        assertThat(SEARCH.isIn(pdf(file -> file.getPage(0).setAnnotations(List.of(note)))))
                .isTrue();
        assertThat(SEARCH.isIn(pdf(file -> {}))).isFalse();
    }

    private static byte[] pdf(Consumer<PDDocument> change) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var file = new PDDocument()) {
            file.addPage(new PDPage());
            change.accept(file);
            file.save(bytes);
        }
        return bytes.toByteArray();
    }

    private static byte[] zip(String part, byte[] content) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var archive = new ZipOutputStream(bytes)) {
            archive.putNextEntry(new ZipEntry(part));
            archive.write(content);
        }
        return bytes.toByteArray();
    }
}
