package dev.sillok.input.sources;

import static dev.sillok.input.sources.SourceReaderTest.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.sillok.run.Source;
import dev.sillok.snapshot.Unreadable.State;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Links, pipes and permissions in a folder of fictional sources. */
class SpecialFilesTest {
    @TempDir
    Path folder;

    @BeforeEach
    void theFileSystemHasThem() {
        assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
    }

    @Test
    void linksAreNotFollowedOutOfTheFolderOrInLoops() throws IOException {
        Path secret = Files.writeString(folder.resolve("secret.txt"), "Outside.");
        Path inside = Files.createDirectory(folder.resolve("in"));
        Files.writeString(inside.resolve("a.txt"), "Inside.");
        Files.createSymbolicLink(inside.resolve("b-alias"), Path.of("a.txt"));
        Files.createSymbolicLink(inside.resolve("c-file"), secret);
        Files.createSymbolicLink(inside.resolve("d-folder"), folder);
        Files.createSymbolicLink(inside.resolve("e-hidden"), Files.writeString(inside.resolve(".env"), "Hidden."));
        Files.createSymbolicLink(inside.resolve("f-broken"), Path.of("gone"));
        Files.createSymbolicLink(inside.resolve("g-itself"), Path.of("g-itself"));
        Files.createSymbolicLink(inside.resolve("h-loop"), inside);

        List<Source> sources = read(Files.createSymbolicLink(folder.resolve("given"), inside));

        assertThat(sources)
                .extracting(Source::id, Source::text, source -> source.unreadable() != null)
                .containsExactly(
                        tuple("a.txt", "Inside.", false),
                        tuple("b-alias", "Inside.", false),
                        tuple("c-file", "", true),
                        tuple("d-folder/", "", true),
                        tuple("e-hidden", "", true),
                        tuple("f-broken", "", true),
                        tuple("g-itself", "", true));
        assertThat(sources.toString()).doesNotContain(folder.toString());
    }

    @Test
    void aPipeInAFolderIsNotOpened() throws Exception {
        new ProcessBuilder("mkfifo", folder.resolve("pipe").toString()).start().waitFor();
        assertThat(read(folder)).containsExactly(Source.unreadable("pipe", State.UNSUPPORTED, "not a regular file"));
    }

    @Test
    void aFileWithoutPermissionIsUnreadable() throws IOException {
        Path file = Files.setPosixFilePermissions(Files.createFile(folder.resolve("a.jsonl")), Set.of());
        assumeFalse(Files.isReadable(file), "root reads everything");
        assertThat(read(folder))
                .containsExactly(Source.unreadable("a.jsonl", State.UNREACHABLE, "no permission to read it"));
    }
}
