package dev.sillok.ledger.files;

import static dev.sillok.ledger.Diaries.days;
import static dev.sillok.ledger.Diaries.letter;
import static dev.sillok.ledger.Diaries.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Diaries;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Store;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class IndexTest {
    private static final int LETTERS = 6;

    enum Fault {
        MISSING,
        EMPTY,
        ZEROED,
        ONE_BIT,
        STALE,
        FOREIGN
    }

    @TempDir
    Path root;

    private Folder folder;
    private List<Object> truth;

    @BeforeEach
    void writeLetters() throws IOException {
        folder = new Folder(root.resolve("ledger")).create();
        writeLetters(folder, "own", 0, 2);
        Files.createDirectory(root.resolve("stale"));
        for (String name : PrivateFiles.names(folder.index())) {
            Files.copy(folder.index().resolve(name), root.resolve("stale").resolve(name));
        }
        truth = writeLetters(folder, "own", 2, LETTERS);
    }

    private static List<Object> writeLetters(Folder folder, String name, int from, int to) {
        try (var store = FileStore.open(folder)) {
            Ledger ledger = Diaries.on(store);
            IntStream.range(from, to).forEach(n -> write(ledger, "diary/" + name + n % 3, letter(name + n)));
            return answers(store);
        }
    }

    /** Everything that the index is asked for. */
    private static List<Object> answers(Store store) {
        var answers = new ArrayList<Object>(List.of(store.head()));
        for (int n = 0; n < LETTERS; n++) {
            answers.add(store.end("diary/own" + n));
            answers.add(store.commits("diary/own" + n).stream()
                    .map(Commit::position)
                    .toList());
            answers.add(store.content(Diaries.name(store, "own" + n)).map(Hash::of));
        }
        long size = store.head().size();
        LongStream.range(0, size)
                .forEach(at -> answers.add(store.commitsFrom(at).count()));
        LongStream.range(0, Tree.storedCount(size)).forEach(at -> answers.add(store.node(at)));
        return answers;
    }

    static Stream<Arguments> faults() {
        return Stream.of("mark", "tree", "commits", "commit-heads", "blobs", "blob-heads", "*")
                .flatMap(file -> Stream.of(Fault.values()).map(fault -> Arguments.of(fault, file)));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFaultyIndexIsRebuiltUnasked(Fault fault, String file) throws IOException {
        inflict(fault, file);
        try (var store = FileStore.open(folder)) {
            assertThat(answers(store)).isEqualTo(truth);
        }
        try (var log = new DataFile(folder.log(), false);
                var index = Index.open(folder.index(), false, log)) {
            assertThat(index.head()).isEqualTo(truth.get(0));
        }
    }

    @ParameterizedTest
    @MethodSource("faults")
    void alsoWhileOthersHaveItOpen(Fault fault, String file) throws IOException {
        try (var reader = FileStore.open(folder);
                var writer = FileStore.open(folder)) {
            inflict(fault, file);
            assertThat(answers(reader)).isEqualTo(truth);
            truth = writeLetters(folder, "own", 0, 1);
            assertThat(answers(reader)).isEqualTo(truth);
            write(Diaries.on(writer), "diary/own2", letter("own5"));
            truth = answers(writer);
        }
        try (var store = FileStore.open(folder)) {
            assertThat(answers(store)).isEqualTo(truth);
        }
        assertThat(Diaries.verify(folder).problems()).isEmpty();
    }

    private void inflict(Fault fault, String which) throws IOException {
        var other = new Folder(root.resolve("other"));
        if (fault == Fault.FOREIGN) {
            writeLetters(other.create(), "foe", 0, LETTERS);
        }
        for (String name : which.equals("*") ? PrivateFiles.names(folder.index()) : List.of(which)) {
            Path file = folder.index().resolve(name);
            byte[] bytes = Files.readAllBytes(file);
            switch (fault) {
                case MISSING -> Files.delete(file);
                case EMPTY -> Files.write(file, new byte[0]);
                case ZEROED -> Files.write(file, new byte[bytes.length]);
                case STALE ->
                    Files.write(file, Files.readAllBytes(root.resolve("stale").resolve(name)));
                case FOREIGN ->
                    Files.write(file, Files.readAllBytes(other.index().resolve(name)));
                case ONE_BIT -> {
                    bytes[bytes.length - 5] ^= 1;
                    Files.write(file, bytes);
                }
            }
        }
    }

    @Test
    void aLedgerWhoseIndexCannotBeWrittenStillWorks() throws IOException {
        PrivateFiles.deleteTree(folder.index());
        Files.writeString(folder.index(), "in the way");
        truth = writeLetters(folder, "own", 0, 1);
        Files.delete(folder.index());
        try (var store = FileStore.open(folder)) {
            assertThat(answers(store)).isEqualTo(truth);
        }
    }

    @Test
    void aWriterThatHasFallenFarBehindTakesNothingBackFromTheIndexThatOthersRelyOn() {
        try (var behind = FileStore.open(folder)) {
            try (var store = FileStore.open(folder)) {
                Ledger ledger = Diaries.on(store);
                write(ledger, "diary/long", days(LiveIndex.SAVE_EVERY));
                write(ledger, "diary/long", days(1));
            }
            try (var reader = FileStore.open(folder)) {
                write(Diaries.on(behind), "diary/other", days(1));
                assertThat(reader.commits("diary/long")).hasSize(2);
                assertThat(behind.commits("diary/long")).hasSize(2);
            }
        }
    }

    @Test
    void aLongLogIsIndexedInStepsAndEndsAsIfItHadBeenKeptUp() throws IOException {
        Hash root;
        try (var store = FileStore.open(folder)) {
            Ledger ledger = Diaries.on(store);
            IntStream.range(0, 5).forEach(n -> write(ledger, "diary/long", days(LiveIndex.SAVE_EVERY / 3)));
            root = ledger.root(store.head().size());
        }
        inflict(Fault.STALE, "*");
        try (var store = FileStore.open(folder);
                var log = new DataFile(folder.log(), false);
                var saved = Index.open(folder.index(), false, log)) {
            assertThat(Diaries.on(store).root(store.head().size())).isEqualTo(root);
            assertThat(store.commits("diary/long")).hasSize(5);
            assertThat(saved.head().size()).isGreaterThan(store.head().size() - LiveIndex.SAVE_EVERY);
        }
    }
}
