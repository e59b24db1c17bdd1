package dev.sillok.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import dev.sillok.reading.Reading;
import dev.sillok.run.Source;
import dev.sillok.snapshot.Layout;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;

/** Reads what is to be checked: a report, or claims as JSON Lines or CSV. */
final class Submitted {
    private enum Kind {
        JSON,
        CSV,
        MARKDOWN,
        TEXT,
        HTML,
        PDF,
        DOCX
    }

    private static final int OPENING = 2_000;
    private static final Pattern JSON = Pattern.compile("\\s*+(?:\\{|\\[\\s*+[{\\]])");
    private static final Pattern HTML = Pattern.compile(
            "(?i)\\s*+(?:<\\?xml[^>]*+>\\s*+|<!--[^>]*+>\\s*+)*+<(?:!doctype html|html|head|body|article|main|p|h1)[\\s>]");
    private static final Pattern CSV = Pattern.compile(
            "(?i)\\s*+(?=[^\\r\\n]*[,;\\t])(?:\"?[\\w ]{0,30}\"?[,;\\t]){0,30} ?\"?text\"?[,;\\t\\r\\n]");

    private Submitted() {}

    static Inputs read(Path file, InputStream stdin, List<Source> sources, Consumer<String> notices) {
        Place place = Rows.place(file);
        try (InputStream opened = file.equals(Rows.STDIN) ? null : Files.newInputStream(file)) {
            // A buffered stream would ask how much is left, which a pipe with a name cannot tell.
            var stream = new PushbackInputStream(requireNonNullElse(opened, stdin), OPENING);
            Kind kind = kind(file, stream, place);
            if (kind == Kind.JSON) {
                return Claims.read(stream, place, sources);
            }
            if (kind == Kind.CSV) {
                Rows.checkSize(file, Limits.TABLE_BYTES);
                return Claims.readTable(stream, place, sources, notices);
            }
            byte[] bytes = stream.readNBytes(Limits.SOURCE_SIZE + 1);
            if (bytes.length > Limits.SOURCE_SIZE) {
                throw place.refuse(Limits.past(Limits.SOURCE_SIZE, "bytes"));
            }
            Reading read =
                    report(file.toString().replace(File.separatorChar, '/'), bytes, kind, sources, place, notices);
            return new Inputs(read.claims(), read.sources(), read.manuscript());
        } catch (CharacterCodingException e) {
            throw new Refusal(place.name() + ": this is not UTF-8 text; save it as UTF-8", e);
        } catch (IOException e) {
            throw place.refuse(e);
        }
    }

    private static Reading report(
            String name, byte[] bytes, Kind kind, List<Source> sources, Place place, Consumer<String> notices)
            throws IOException {
        if (kind == Kind.PDF || kind == Kind.DOCX) {
            Source document = extracted(bytes, kind, place);
            if (!document.layout().unreadPages().isEmpty()) {
                notices.accept(place.name() + " has "
                        + Layout.unread(document.layout().unreadPages()) + ", and no claim there is checked");
            }
            return place.parse(() -> Reading.ofExtract(name, document, sources));
        }
        String text = decoded(bytes, kind, place);
        if (kind == Kind.HTML) {
            place.check(text.chars().filter(letter -> letter == '<').count(), Limits.REPORT_PIECES, "tags");
        } else {
            place.check(text.lines().count(), Limits.REPORT_PIECES, "lines");
        }
        return place.parse(() -> switch (kind) {
            case MARKDOWN -> Reading.ofMarkdown(name, text, sources);
            case HTML -> Reading.ofHtml(name, text, sources);
            default -> Reading.ofText(name, text, sources);
        });
    }

    private static Kind kind(Path file, PushbackInputStream stream, Place place) throws IOException {
        return switch (Format.extension(file)) {
            case "jsonl", "ndjson", "json" -> Kind.JSON;
            case "csv", "tsv" -> Kind.CSV;
            case "md", "markdown", "mdx" -> Kind.MARKDOWN;
            case "txt", "text" -> Kind.TEXT;
            case "html", "htm", "xhtml" -> Kind.HTML;
            case "pdf" -> Kind.PDF;
            case "docx" -> Kind.DOCX;
            case "doc", "odt", "rtf", "xls", "xlsx", "ods", "ppt", "pptx", "epub", "ipynb", "xml", "tex" ->
                throw place.refuse(
                        "this format is not read; give a report as Markdown, text, HTML, DOCX or PDF, or claims as JSON Lines or CSV");
            default -> held(stream);
        };
    }

    private static Kind held(PushbackInputStream stream) throws IOException {
        byte[] first = stream.readNBytes(OPENING);
        stream.unread(first);
        String opening = new String(first, UTF_8).replaceFirst("^\uFEFF", "");

        if (opening.startsWith("%PDF-") || opening.startsWith("PK\3\4")) {
            return opening.startsWith("PK") ? Kind.DOCX : Kind.PDF;
        }
        if (JSON.matcher(opening).lookingAt()) {
            return Kind.JSON;
        }
        if (HTML.matcher(opening).lookingAt()) {
            return Kind.HTML;
        }
        return CSV.matcher(opening).lookingAt() ? Kind.CSV : Kind.MARKDOWN;
    }

    /** A page may name its own encoding. */
    private static String decoded(byte[] bytes, Kind kind, Place place) throws IOException {
        Charset charset = kind == Kind.HTML
                ? Jsoup.parse(new ByteArrayInputStream(bytes, 0, OPENING), null, "")
                        .charset()
                : UTF_8;
        return Texts.checked(charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString(), Limits.SOURCE_SIZE, place);
    }

    private static Source extracted(byte[] bytes, Kind kind, Place place) {
        Source read = dev.sillok.documents.Documents.read("report", bytes, "report." + Words.of(kind), null);
        if (read.unreadable() != null) {
            throw place.refuse("it cannot be read: " + read.unreadable());
        }

        return read;
    }
}
