package dev.sillok.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.run.Source;
import dev.sillok.snapshot.Unreadable.State;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads one document, whether it was saved or fetched. */
public final class Documents {
    public static final int MAX_BYTES = 20_000_000;

    private Documents() {}

    /**
     * Bad content gives a source in a named state, never an exception.
     *
     * @param nameOrUrl a file's name, or the URL that the bytes came from, which the source then has as its own
     * @param contentType the server's {@code Content-Type}
     */
    public static Source read(String id, byte[] bytes, String nameOrUrl, @Nullable String contentType) {
        String url = nameOrUrl.matches("(?is)https?://.*") ? nameOrUrl : null;
        if (bytes.length > MAX_BYTES) {
            return Source.unreadable(id, url, State.OVERSIZED, "over the limit of 20,000,000 bytes");
        }
        try {
            String text = text(bytes, nameOrUrl.toLowerCase(Locale.ROOT), String.valueOf(contentType));
            return text.indexOf('\0') >= 0
                    ? Source.unreadable(
                            id, url, State.UNSUPPORTED, "holds a NUL character, so it is binary or not UTF-8")
                    : new Source(id, text, url, null, null, null);
        } catch (CharacterCodingException e) {
            return Source.unreadable(id, url, State.UNSUPPORTED, "not UTF-8 text");
        } catch (IOException e) {
            return Source.unreadable(id, url, State.CORRUPT, "it cannot be parsed");
        }
    }

    private static String text(byte[] bytes, String name, String type) throws IOException {
        if (name.endsWith(".pdf") || type.contains("pdf")) {
            try (var pdf = org.apache.pdfbox.Loader.loadPDF(bytes)) {
                return new org.apache.pdfbox.text.PDFTextStripper().getText(pdf);
            }
        }
        if (name.endsWith(".html") || type.contains("html")) {
            return org.jsoup.Jsoup.parse(new java.io.ByteArrayInputStream(bytes), null, "")
                    .text();
        }
        return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    }
}
