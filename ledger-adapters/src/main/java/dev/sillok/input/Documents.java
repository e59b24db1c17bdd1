package dev.sillok.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.run.Source;
import dev.sillok.snapshot.Imprint;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;
import org.jspecify.annotations.Nullable;

/** Reads a file that is one source. Its text is kept to the character, so that a quote's offsets hold in the file. */
final class Documents {
    /** A heading further down names a section, not the document. */
    private static final int TITLE_REACH = 2_000;

    private static final Parser MARKDOWN = Parser.builder().build();
    private static final TextContentRenderer PLAIN =
            TextContentRenderer.builder().build();

    private Documents() {}

    static Source read(String id, Path file) {
        Format format = Format.of(file);
        if (format == Format.NOT_READ) {
            return Source.unreadable(id, ".%s files are not read; save it as text".formatted(Format.extension(file)));
        }
        if (format == Format.JSON) {
            return Source.unreadable(id, "a .json file in a folder is not read; give its own path if it lists sources");
        }
        try (InputStream stream = Files.newInputStream(file)) {
            byte[] bytes = stream.readNBytes(Limits.SOURCE_SIZE + 1);
            if (bytes.length > Limits.SOURCE_SIZE) {
                return Source.unreadable(id, Limits.past(Limits.SOURCE_SIZE, "bytes"));
            }
            String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            return Texts.fault(text, Limits.SOURCE_SIZE)
                    .map(why -> Source.unreadable(id, why))
                    .orElseGet(() -> describe(id, Texts.isEmpty(text) ? "" : text, file));
        } catch (CharacterCodingException e) {
            return Source.unreadable(id, "not UTF-8 text");
        } catch (IOException e) {
            return Source.unreadable(id, Place.reason(e));
        }
    }

    private static Source describe(String id, String text, Path file) {
        var front = FrontMatter.of(text, new Place(file.toString()));
        String title = front.title();
        if (title == null && Format.of(file) == Format.MARKDOWN) {
            title = firstHeading(text, front.end());
        }
        return new Source(
                new Imprint(id, front.url(), title, front.outlet(), null, front.published(), null), text, null, null);
    }

    private static @Nullable String firstHeading(String text, int start) {
        int end = text.length() - start <= TITLE_REACH ? text.length() : text.lastIndexOf('\n', start + TITLE_REACH);
        Node opening = MARKDOWN.parse(text.substring(start, Math.max(start, end)));
        for (Node block = opening.getFirstChild(); block != null; block = block.getNext()) {
            if (block instanceof Heading) {
                String heading = PLAIN.render(block).strip();
                return heading.isEmpty() ? null : heading;
            }
        }
        return null;
    }
}
