package dev.sillok.ledger.files;

import static dev.sillok.ledger.Diaries.days;
import static dev.sillok.ledger.Diaries.letter;
import static dev.sillok.ledger.Diaries.write;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Archive;
import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Diaries;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Store;
import dev.sillok.ledger.StoreContract;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.RedactionEvent.ContentRedacted;
import dev.sillok.record.redaction.Redactions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileStoreTest extends StoreContract {
    @TempDir
    Path path;

    @Override
    protected Store open() {
        return FileStore.open(new Folder(path).create());
    }

    @Test
    void twoHandlesInOneTurnDoNotOverwriteEachOther() {
        try (Store one = open();
                Store other = open()) {
            Ledger ledger = Diaries.on(one);
            one.exclusively(() -> {
                write(ledger, "diary/a", days(1));
                write(Diaries.on(other), "diary/a", days(1));
                return write(ledger, "diary/a", days(1));
            });
            assertThat(ledger.read("diary/a")).hasSize(3);
        }
        assertThat(Diaries.verify(new Folder(path)).problems()).isEmpty();
    }

    @Test
    void erasingLeavesTheWordsInNoFileNotEvenOneThatWasSetAside() throws IOException {
        var folder = new Folder(path);
        try (Store store = open()) {
            Ledger ledger = Diaries.on(store);
            Files.writeString(folder.pack(), "Burn this", StandardOpenOption.APPEND);
            write(ledger, "diary/a", letter("Burn this"));
            Files.writeString(folder.pack(), "Burn this", StandardOpenOption.APPEND);
            redact(ledger, "Burn this");
        }
        try (var files = Files.walk(path)) {
            assertThat(files.filter(Files::isRegularFile))
                    .allSatisfy(file ->
                            assertThat(Files.readString(file, ISO_8859_1)).doesNotContain("Burn this"));
        }
        assertThat(Diaries.verify(folder).problems()).isEmpty();
    }

    @Test
    void anAuditThatARedactionOvertakesIsGivenItsEventBeforeTheErasedContent() {
        var seen = new ArrayList<String>();
        try (Store store = open()) {
            Ledger ledger = Diaries.on(store);
            write(ledger, "diary/a", letter("Burn this"));
            new FolderArchive(new Folder(path)).read(new Archive.Reader() {
                @Override
                public void commit(Commit commit) {
                    seen.add(commit.sealed().stream());
                    if (seen.size() == 2) {
                        redact(ledger, "Burn this");
                    }
                }

                @Override
                public void content(Hash name, byte[] bytes, String place) {
                    seen.add(bytes[0] == 0 ? "erased" : "texts");
                }

                @Override
                public void problem(String message) {
                    seen.add(message);
                }

                @Override
                public void notice(String message) {
                    seen.add(message);
                }
            });
        }
        assertThat(seen).containsExactly("roster", "diary/a", Redactions.STREAM, "erased", "texts", "texts");
    }

    private static void redact(Ledger ledger, String text) {
        var redacted = new ContentRedacted(List.of(Diaries.name(ledger.store(), text)), Text.of("asked to"));
        ledger.store().exclusively(() -> {
            ledger.append(Redactions.STREAM, 0, List.of(redacted), Acting.as("operator"));
            ledger.store().erase(Set.of(Diaries.name(ledger.store(), text)));
            return redacted;
        });
    }
}
