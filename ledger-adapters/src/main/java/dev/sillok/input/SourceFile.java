package dev.sillok.input;

import dev.sillok.documents.Documents;
import dev.sillok.run.Source;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Unreadable.State;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;
import org.jspecify.annotations.Nullable;

/** Reads a file that is one source. Plain text is kept to the character, so that a quote's offsets hold in the file. */
final class SourceFile {
    /** A heading further down names a section, not the document. */
    private static final int TITLE_REACH = 2_000;

    private static final Parser MARKDOWN = Parser.builder().build();
    private static final TextContentRenderer PLAIN =
            TextContentRenderer.builder().build();

    private SourceFile() {}

    static Source read(String id, Path file) {
        if (Format.of(file) == Format.JSON) {
            return Source.unreadable(
                    id,
                    State.UNSUPPORTED,
                    "a .json file in a folder is not read; give its own path if it lists sources");
        }
        try (InputStream stream = Files.newInputStream(file)) {
            Source source = Documents.read(
                    id, stream.readNBytes(Documents.MAX_BYTES + 1), String.valueOf(file.getFileName()), null);
            return source.unreadable() == null && source.extraction() == null
                    ? describe(id, source.text(), file)
                    : source;
        } catch (IOException e) {
            return Source.unreadable(id, State.UNREACHABLE, Place.reason(e));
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
