package dev.sillok.text.documents;

import dev.sillok.circuit.Decomposer;
import dev.sillok.run.Source;
import dev.sillok.snapshot.Pages;
import dev.sillok.snapshot.Unreadable;
import dev.sillok.snapshot.Unreadable.State;
import dev.sillok.text.sentences.Sentences;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one document, whether it was saved or fetched. */
public final class Documents {
    public static final int MAX_BYTES = 20_000_000;

    /** The one limit that depends on the machine, so a slow one can raise it. */
    public static final Duration MAX_TIME = Duration.ofSeconds(Long.getLong("sillok.read.seconds", 60));

    private Documents() {}

    /**
     * Bad content gives a source in a named state, never an exception.
     *
     * @param nameOrUrl a file's name, or the URL that the bytes came from, which the source then has as its own
     * @param contentType the server's {@code Content-Type}
     */
    public static Source read(String id, byte[] bytes, String nameOrUrl, @Nullable String contentType) {
        return screen(parse(id, bytes, nameOrUrl, contentType, MAX_TIME));
    }

    /** The source as it is, unless its text is only a wall or an error page, or has too many sentences to search. */
    public static Source screen(Source source) {
        if (source.text().length() > Decomposer.MAX_ATOMS && Sentences.atMost(source.text()) > Decomposer.MAX_ATOMS) {
            var why = new Unreadable(State.OVERSIZED, "over the limit of 500,000 sentences and lines");
            return new Source(source.imprint(), "", why, null);
        }
        // A case file vouches for its versions, and an extracted text has been screened by its reader.
        if (source.unreadable() != null || source.availability() != null || source.extraction() != null) {
            return source;
        }
        return Walls.find(source.imprint().title(), source.text(), List.of())
                .map(why -> new Source(source.imprint(), "", why, null))
                .orElse(source);
    }

    static Source parse(String id, byte[] bytes, String nameOrUrl, @Nullable String contentType, Duration time) {
        String url = Pages.isWeb(nameOrUrl) ? nameOrUrl : null;
        try {
            Unfit.past(bytes.length, MAX_BYTES, "bytes");
            var label = new Label(url == null ? nameOrUrl : url.replaceFirst("(?s)[?#].*", ""), contentType);
            // A format's library is loaded by the first call to its reader.
            return switch (label.format(bytes)) {
                case TEXT -> new Source(id, text(bytes, label), url, null, null, null);
                case HTML ->
                    Watch.over(time, () -> WebPage.read(bytes, label.charset(), url))
                            .source(id, url, bytes);
                case CSV ->
                    Watch.over(time, () -> Delimited.read(text(bytes, label))).source(id, url, bytes);
                case JSON ->
                    Watch.over(time, () -> JsonRecords.read(text(bytes, label))).source(id, url, bytes);
                case XLSX -> Watch.over(time, () -> Xlsx.read(bytes)).source(id, url, bytes);
                case PDF -> Watch.over(time, () -> Pdf.read(bytes)).source(id, url, bytes);
                case DOCX -> Watch.over(time, () -> Docx.read(bytes)).source(id, url, bytes);
            };
        } catch (Unfit e) {
            return new Source(id, "", url == null ? e.url() : url, null, null, e.why());
        }
    }

    private static String text(byte[] bytes, Label label) {
        String text = new String(bytes, Decoding.charset(bytes, label.charset()));
        if (Decoding.isBinary(text)) {
            throw new Unfit(State.UNSUPPORTED, "it is binary, not text");
        }
        if (text.chars().allMatch(unit -> Draft.isSpace(unit) || Character.getType(unit) == Character.FORMAT)) {
            throw new Unfit(Unreadable.EMPTY);
        }
        if (text.indexOf('\uFFFD') >= 0 && text.codePoints().noneMatch(Character::isLetterOrDigit)) {
            throw new Unfit(State.CORRUPT, "none of its characters could be read");
        }
        return text;
    }
}
