package dev.sillok.ledger.files;

import static dev.sillok.ledger.Diaries.letter;
import static dev.sillok.ledger.Diaries.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Diaries;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Hash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FolderTest {
    @TempDir
    Path root;

    private Folder ledgerWithATornTail() throws IOException {
        var folder = new Folder(root.resolve("ledger")).create();
        try (var store = FileStore.open(folder)) {
            write(Diaries.on(store), "diary/a", letter("Dear sir"));
        }
        Files.writeString(folder.log(), "#0000", StandardOpenOption.APPEND);
        return folder;
    }

    private static List<Path> everythingIn(Folder folder) throws IOException {
        try (var paths = Files.walk(folder.path())) {
            return paths.sorted().toList();
        }
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void everythingIsItsOwnersAloneAndIgnoredByGit() throws IOException {
        Files.createDirectory(root.resolve("ledger"));
        Folder folder = ledgerWithATornTail();
        try (var store = FileStore.open(folder)) {
            write(Diaries.on(store), "diary/a", letter("Dear madam"));
        }
        assertThat(everythingIn(folder))
                .contains(folder.setAside(), folder.index(), folder.lock())
                .allSatisfy(path -> assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
                        .as("%s", path)
                        .isEqualTo(Files.isDirectory(path) ? "rwx------" : "rw-------"));
        assertThat(folder.path().resolve(".gitignore")).hasContent("*");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    @EnabledOnOs(OS.LINUX)
    void aReadOnlyFolderIsReadAndVerifiedAndRefusesACommit(boolean withIndex) throws Exception {
        Folder folder = ledgerWithATornTail();
        if (!withIndex) {
            PrivateFiles.deleteTree(folder.index());
            Files.delete(folder.lock());
        }
        List<Path> before = everythingIn(folder);
        before.forEach(path -> path.toFile().setWritable(false));
        // Permissions bind root only once it has given up this capability.
        List<String> prefix = folder.isWritable() ? List.of("setpriv", "--bounding-set=-dac_override") : List.of();

        try (var child = new Child(prefix, root, folder, "visit")) {
            assertThat(child.finish())
                    .containsExactly("Dear sir", "verifies: true", "the ledger at " + folder.path() + " is read-only");
        }
        assertThat(everythingIn(folder)).isEqualTo(before);
    }

    @Test
    void anUnknownFormatIsRefusedAndLeftAlone() throws IOException {
        Folder folder = ledgerWithATornTail();
        Files.writeString(folder.path().resolve("format"), "sillok ledger 2\n");
        assertThatThrownBy(() -> FileStore.open(folder.create()))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("newer Sillok");
        assertThatThrownBy(() -> Diaries.verify(folder)).isInstanceOf(Refusal.class);
        assertThat(folder.path().resolve("format")).hasContent("sillok ledger 2");
    }

    @Test
    void aLedgerIsNotStartedAmongOtherFiles() throws IOException {
        Files.writeString(root.resolve("thesis.txt"), "Chapter one");
        assertThatThrownBy(new Folder(root)::create).isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> FileStore.open(new Folder(root))).hasMessageContaining("there is no ledger");
        assertThat(PrivateFiles.names(root)).containsExactly("thesis.txt");
    }

    @Test
    void aMissingLogIsDamageAndNotAnEmptyLedger() throws IOException {
        Folder folder = ledgerWithATornTail();
        Files.delete(folder.log());
        assertThatThrownBy(() -> FileStore.open(folder.create()))
                .isInstanceOf(Damage.class)
                .hasMessageContaining("entries.log is missing");
    }

    @Test
    void noListOfWithheldContentIsWrittenThatCouldNotBeRead(@TempDir Path bundle) {
        List<Hash> hashes = Collections.nCopies(2_000_001, Hash.of(""));

        assertThatThrownBy(() -> Withheld.write(bundle, hashes)).hasMessageContaining("may withhold 2,000,000");
        assertThat(bundle).isEmptyDirectory();
    }
}
