package dev.sillok.text.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.sillok.snapshot.Unreadable.State;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.stream.BodyDescriptor;
import org.apache.james.mime4j.stream.EntityState;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.stream.MimeTokenStream;
import org.jspecify.annotations.Nullable;

/** Reads a file that a Word file imports whole, as an {@code altChunk}. One that cannot be read stands as U+FFFD. */
final class Chunks {
    private static final int HEAD_BYTES = 1024;
    private static final Pattern MIME = Pattern.compile("(?im)^(?:MIME-Version:|Content-Type: *+multipart/)");
    private static final Pattern MARKUP = Pattern.compile("(?i)<(?:!doctype html|html|body|div|p|table|h[1-6])[\\s>]");

    private Chunks() {}

    static void write(String path, OfficeParts parts, Draft draft) {
        boolean read = false;
        try {
            read = write(path.toLowerCase(Locale.ROOT), parts.bytes(path), parts, draft);
        } catch (Unfit e) {
            if (e.why().state() == State.OVERSIZED || e.why().state() == State.TIMED_OUT) {
                throw e;
            }
        } catch (IOException | MimeException e) {
            read = false;
        }
        if (!read) {
            draft.paragraph("", List.of(Run.of(SymbolFonts.UNREAD)));
        }
    }

    private static boolean write(String name, byte[] bytes, OfficeParts parts, Draft draft)
            throws IOException, MimeException {
        if (new String(bytes, 0, Math.min(bytes.length, 4), ISO_8859_1).equals("PK\3\4")) {
            new Docx(parts.inner(bytes), draft).write();
            return true;
        }
        String text = Decoding.text(bytes);
        String head = text.substring(0, Math.min(text.length(), HEAD_BYTES));
        if (bytes.length == 0 || Decoding.isBinary(text) || head.startsWith("{\\rtf") || name.endsWith(".xml")) {
            return false;
        } else if (MIME.matcher(head).find()) {
            return archive(bytes, draft);
        } else if (name.matches(".*\\.x?html?")
                || (!name.endsWith(".txt") && MARKUP.matcher(head).find())) {
            WebPage.writeWhole(bytes, null, draft);
        } else {
            text.lines().forEach(line -> draft.paragraph("", List.of(Run.of(line))));
        }
        return true;
    }

    /** A web archive's first page is the document, and the rest are its pictures and styles. */
    private static boolean archive(byte[] bytes, Draft draft) throws IOException, MimeException {
        var archive = new MimeTokenStream(MimeConfig.PERMISSIVE);
        archive.parse(new ByteArrayInputStream(bytes));
        for (EntityState at = archive.getState(); at != EntityState.T_END_OF_STREAM; at = archive.next()) {
            Watch.check();
            if (at == EntityState.T_BODY
                    && archive.getBodyDescriptor().getMimeType().contains("html")) {
                WebPage.writeWhole(
                        archive.getDecodedInputStream().readAllBytes(), charset(archive.getBodyDescriptor()), draft);
                return true;
            }
        }
        return false;
    }

    /** The parser says ASCII of a part that names none. */
    private static @Nullable Charset charset(BodyDescriptor part) {
        return "us-ascii".equalsIgnoreCase(part.getCharset())
                ? null
                : new Label("", "charset=" + part.getCharset()).charset();
    }
}
