package dev.sillok.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.input.files.FileNames;
import dev.sillok.input.files.FileType;
import dev.sillok.input.files.InputFile;
import dev.sillok.input.files.Limits;
import dev.sillok.input.replies.SavedReply;
import dev.sillok.input.table.RowCount;
import dev.sillok.input.values.TextChecks;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import dev.sillok.run.Source;
import dev.sillok.snapshot.Layout;
import dev.sillok.text.documents.Decoding;
import dev.sillok.text.documents.Documents;
import dev.sillok.text.reading.Reading;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jsoup.Jsoup;

/** Reads the file that is to be checked, by its format: a report, or claims as JSON Lines or CSV. */
final class ReportOrClaims {
    private static final int OPENING = 2_000;

    private final String name;
    private final InputFile file;
    private final List<Source> sources;
    private final Consumer<String> notices;

    private ReportOrClaims(Path path, InputFile file, List<Source> sources, Consumer<String> notices) {
        this.name = FileNames.shown(path);
        this.file = file;
        this.sources = sources;
        this.notices = notices;
    }

    static Inputs read(Path path, InputStream stdin, List<Source> sources, Consumer<String> notices) {
        InputFile file = InputFile.of(path, stdin);
        if (path.endsWith("storm_gen_article_polished.txt")) {
            throw file.place()
                    .refuse("STORM renumbers a polished article's citations and does not save the new numbers, so they"
                            + " would name the wrong pages; check storm_gen_article.txt");
        }
        if (file.format() == FileType.CSV) {
            RowCount.check(file);
        }
        return file.read(opened -> {
            // A buffered stream would ask how much is left, which a pipe with a name cannot tell.
            var bytes = new PushbackInputStream(opened, OPENING);
            byte[] first = bytes.readNBytes(OPENING);
            bytes.unread(first);
            FileType format = file.format() == FileType.UNKNOWN ? FileType.opening(first) : file.format();
            return new ReportOrClaims(path, file.from(bytes), sources, notices).as(format);
        });
    }

    private Inputs as(FileType format) throws IOException {
        return switch (format) {
            case JSON, JSON_LINES -> json();
            case CSV -> ClaimReader.readTable(file, sources, notices);
            case MARKDOWN -> report(Reading::ofMarkdown, text());
            case TEXT -> report(Reading::ofText, text());
            case HTML -> report(Reading::ofHtml, page());
            case PDF, DOCX -> report(Reading::ofExtract, document(format));
            case UNREAD, UNKNOWN ->
                throw file.place()
                        .refuse(
                                "this format is not read; give a report as Markdown, text, HTML, DOCX or PDF, or claims as JSON Lines or CSV");
        };
    }

    /** Claims, or else one saved reply of a model. */
    private Inputs json() {
        var replies = new ArrayList<JsonNode>();
        Inputs claims = ClaimReader.read(file, sources, row -> {
            if (!replies.isEmpty()) {
                throw notAlone();
            }
            return SavedReply.isOne(row) && replies.add(row);
        });
        if (replies.isEmpty()) {
            return claims;
        }
        if (!claims.claims().isEmpty()) {
            throw notAlone();
        }
        return inputs(SavedReply.read(name, replies.get(0), file.place(), sources, notices));
    }

    private Refusal notAlone() {
        return file.place()
                .refuse("it holds a model's reply and more; save one whole reply to a file, and not a stream's pieces");
    }

    private interface ReportReader<T> {
        Reading read(String name, T content, List<Source> sources);
    }

    private <T> Inputs report(ReportReader<T> reader, T content) {
        return inputs(file.place().parse(() -> reader.read(name, content, sources)));
    }

    private static Inputs inputs(Reading read) {
        return new Inputs(read.claims(), read.sources(), read.manuscript(), read.references());
    }

    private String text() {
        String text = checked(Decoding.text(file.bytes(Limits.SOURCE_SIZE)));
        file.place().check(text.lines().count(), Limits.REPORT_PIECES, "lines");
        return text;
    }

    /** A page may name its own encoding. */
    private String page() throws IOException {
        byte[] bytes = file.bytes(Limits.SOURCE_SIZE);
        Charset named = Jsoup.parse(new ByteArrayInputStream(bytes, 0, OPENING), null, "")
                .charset();
        // The parser also says UTF-8 of a page that names none.
        String html = checked(new String(bytes, Decoding.charset(bytes, named.equals(UTF_8) ? null : named)));
        file.place().check(html.chars().filter(letter -> letter == '<').count(), Limits.REPORT_PIECES, "tags");
        return html;
    }

    private String checked(String text) {
        if (Decoding.isBinary(text)) {
            throw file.place().refuse("it is binary, not text; give a report as Markdown, text, HTML, DOCX or PDF");
        }
        return TextChecks.checked(text, Limits.SOURCE_SIZE, file.place());
    }

    private Source document(FileType format) {
        Source read = Documents.read("report", file.bytes(Limits.SOURCE_SIZE), "report." + Words.of(format), null);
        if (read.unreadable() != null) {
            throw file.place().refuse("it cannot be read: " + read.unreadable());
        }
        if (!read.layout().unreadPages().isEmpty()) {
            notices.accept(file.place().name() + " has "
                    + Layout.unread(read.layout().unreadPages()) + ", and no claim there is checked");
        }
        return read;
    }
}
