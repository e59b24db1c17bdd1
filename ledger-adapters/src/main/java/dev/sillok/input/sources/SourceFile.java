package dev.sillok.input.sources;

import dev.sillok.input.files.FileType;
import dev.sillok.input.files.InputPlace;
import dev.sillok.run.Source;
import dev.sillok.snapshot.FrontMatter;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Unreadable.State;
import dev.sillok.snapshot.Unsaid;
import dev.sillok.text.Tidy;
import dev.sillok.text.blocks.Block;
import dev.sillok.text.blocks.Outline;
import dev.sillok.text.documents.Documents;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a file that is one source. Plain text is kept to the character, so that a quote's offsets hold in the file. */
final class SourceFile {
    /** A heading further down names a section, not the document. */
    private static final int TITLE_REACH = 2_000;

    private static final Pattern MARKS = Pattern.compile(" #++$|(?<!\\w)[*_]++(?=\\S)|(?<=\\S)[*_]++(?!\\w)");

    private SourceFile() {}

    /** Never refuses and shares no state, so that files can be loaded in parallel. */
    static Source load(String id, Path file) {
        try (InputStream stream = Files.newInputStream(file)) {
            return Documents.read(
                    id, stream.readNBytes(Documents.MAX_BYTES + 1), String.valueOf(file.getFileName()), null);
        } catch (IOException e) {
            return Source.unreadable(id, State.UNREACHABLE, InputPlace.reason(e));
        }
    }

    /** Adds the title, URL, outlet and date from a plain text's front matter or first heading. */
    static Source describe(Source source, Path file) {
        if (source.unreadable() != null || source.extraction() != null) {
            return source;
        }
        var stated = new FrontMatterFields(source.text(), new InputPlace(file.toString()));
        String title = stated.title();
        if (title == null && FileType.of(file) == FileType.MARKDOWN) {
            title = firstHeading(source.text());
        }
        return source.with(
                new Imprint(source.id(), stated.url(), title, stated.outlet(), null, stated.published(), null));
    }

    private static @Nullable String firstHeading(String text) {
        int start = FrontMatter.of(text).map(FrontMatter::end).orElse(text.startsWith("\uFEFF") ? 1 : 0);
        int end = text.length() - start <= TITLE_REACH ? text.length() : text.lastIndexOf('\n', start + TITLE_REACH);
        return Outline.of(Unsaid.blanked(text.substring(start, Math.max(start, end))), Outline.Origin.MARKDOWN).stream()
                .filter(block ->
                        block.kind() == Block.Kind.HEADING && block.level() < Outline.UNMARKED && block.depth() == 0)
                .findFirst()
                .map(heading -> MARKS.matcher(Tidy.of(heading.text())).replaceAll(""))
                .filter(title -> !title.replace("#", "").isEmpty())
                .orElse(null);
    }
}
