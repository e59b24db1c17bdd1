package dev.sillok.ledger.files;

import static dev.sillok.ledger.Diaries.days;
import static dev.sillok.ledger.Diaries.letter;
import static dev.sillok.ledger.Diaries.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Diaries;
import dev.sillok.ledger.Head;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.verify.Verification;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The ledger has three commits: the founding, one in the middle, and the last, which the index does not cover. */
class RecoveryTest {
    private Folder folder;
    private Head beforeLast;
    private int middleAt;
    private int lastAt;
    private byte[] log;
    private byte[] pack;
    private byte[] mark;

    @BeforeEach
    void writeThreeCommits(@TempDir Path path) throws IOException {
        folder = new Folder(path).create();
        try (var store = FileStore.open(folder)) {
            Ledger ledger = Diaries.on(store);
            middleAt = (int) Files.size(folder.log());
            write(ledger, "diary/a", letter("The first letter"));
            beforeLast = store.head();
        }
        lastAt = (int) Files.size(folder.log());
        mark = Files.readAllBytes(folder.index().resolve("mark"));
        try (var store = FileStore.open(folder)) {
            write(Diaries.on(store), "diary/a", days(1));
        }
        log = Files.readAllBytes(folder.log());
        pack = Files.readAllBytes(folder.pack());
    }

    @Test
    void aTailTornAtAnyByteIsSetAsideWholeAndLosesNoEarlierCommit() throws IOException {
        for (int length = lastAt + 1; length < log.length; length++) {
            assertRecovers(Arrays.copyOf(log, length));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 54, 4096, 100_000})
    void soIsATailOfZeros(int zeros) throws IOException {
        assertRecovers(Arrays.copyOf(Arrays.copyOf(log, lastAt), lastAt + zeros));
    }

    private void assertRecovers(byte[] torn) throws IOException {
        leave(torn);
        Verification before = Diaries.verify(folder);
        assertThat(before.problems()).isEmpty();
        assertThat(before.notices()).singleElement().asString().contains("unfinished commit at byte " + lastAt);
        try (var store = FileStore.open(folder)) {
            assertThat(store.head()).isEqualTo(beforeLast);
            assertThat(folder.log()).as("reading repairs nothing").hasBinaryContent(torn);
            assertThat(write(Diaries.on(store), "diary/a", days(1))).isEqualTo(beforeLast.size());
        }
        assertThat(takeSetAside())
                .containsOnlyKeys(Folder.LOG)
                .containsValue(Hash.of(Arrays.copyOfRange(torn, lastAt, torn.length)));
        assertThat(Arrays.mismatch(Files.readAllBytes(folder.log()), log)).isGreaterThanOrEqualTo(lastAt);
        Verification after = Diaries.verify(folder);
        assertThat(after.problems()).isEmpty();
        assertThat(after.notices()).isEmpty();
    }

    @Test
    void contentWhoseCommitWasNeverWrittenIsSetAside() throws IOException {
        Files.write(folder.pack(), Arrays.copyOf(pack, pack.length + 30));
        assertThat(Diaries.verify(folder).problems()).isEmpty();
        try (var store = FileStore.open(folder)) {
            write(Diaries.on(store), "diary/a", letter("The second letter"));
        }
        assertThat(takeSetAside()).isEqualTo(Map.of(Folder.PACK, Hash.of(new byte[30])));
        assertThat(Diaries.verify(folder).problems()).isEmpty();
    }

    @Test
    void aCompleteLastCommitWithAnyByteChangedIsReportedAndNeverTrimmed() throws IOException {
        for (int at = lastAt; at < log.length; at++) {
            byte[] damaged = log.clone();
            damaged[at] = (byte) (at % 2 == 0 ? damaged[at] ^ 1 : 0);
            assertReported(damaged);
        }
    }

    @Test
    void soIsOneThatOnlyEndsOrOnlyBeginsWithZeros() throws IOException {
        assertReported(zeroed(log.length - 1, log.length));
        assertReported(zeroed(lastAt + 1, log.length));
        assertReported(zeroed(lastAt, log.length - 1));
    }

    @Test
    void damageInTheMiddleIsReportedAndNeverTrimmed() throws IOException {
        PrivateFiles.deleteTree(folder.index());
        assertReported(zeroed(middleAt, lastAt));
        assertReported(zeroed(middleAt + 100, middleAt + 101));
        byte[] longer = log.clone();
        longer[middleAt + 29] = 'f'; // Its length now reaches past the end of the file.
        assertReported(longer);
    }

    private void assertReported(byte[] damaged) throws IOException {
        leave(damaged);
        assertThat(Diaries.verify(folder).ok()).isFalse();
        assertThatThrownBy(() -> FileStore.open(folder).close())
                .isInstanceOf(Damage.class)
                .hasMessageContaining(Folder.LOG);
        assertThat(folder.log()).hasBinaryContent(damaged);
        assertThat(folder.setAside()).doesNotExist();
    }

    @Test
    void damageThatTheIndexHasPassedIsReportedToWhoeverReadsThatCommit() throws IOException {
        Files.write(folder.log(), zeroed(middleAt + 100, middleAt + 101));
        try (var store = FileStore.open(folder)) {
            assertThatThrownBy(() -> store.commits("diary/a"))
                    .isInstanceOf(Damage.class)
                    .hasMessageContaining("entry " + Diaries.FOUNDING);
        }
    }

    @Test
    void changedContentIsNeverHandedOut() throws IOException {
        pack[80] ^= 1;
        Files.write(folder.pack(), pack);
        try (var store = FileStore.open(folder)) {
            assertThatThrownBy(() -> store.content(Diaries.name(store, "The first letter")))
                    .isInstanceOf(Damage.class)
                    .hasMessageContaining("content.pack, byte 0");
        }
    }

    @Test
    void aLogThatIsCutUnderAWriterIsNotWrittenTo() throws IOException {
        try (var store = FileStore.open(folder)) {
            Files.write(folder.log(), Arrays.copyOf(log, lastAt));
            assertThatThrownBy(() -> write(Diaries.on(store), "diary/b", days(1)))
                    .isInstanceOf(Damage.class)
                    .hasMessageContaining("has been cut");
        }
        assertThat(folder.log()).hasSize(lastAt);
    }

    private byte[] zeroed(int from, int to) {
        byte[] damaged = log.clone();
        Arrays.fill(damaged, from, to, (byte) 0);
        return damaged;
    }

    /** Leaves the folder as a writer would that died during the last commit. */
    private void leave(byte[] bytes) throws IOException {
        overwrite(folder.log(), bytes);
        if (Files.exists(folder.index())) {
            overwrite(folder.index().resolve("mark"), mark);
        }
    }

    /** Emptying a file first would make ext4 wait for the disk. */
    private static void overwrite(Path path, byte[] bytes) throws IOException {
        try (var file = new RandomAccessFile(path.toFile(), "rw")) {
            file.write(bytes);
            file.setLength(bytes.length);
        }
    }

    /** The hash of each piece that was set aside, by the file that it came from. */
    private Map<String, Hash> takeSetAside() throws IOException {
        var pieces = new HashMap<String, Hash>();
        for (String name : PrivateFiles.names(folder.setAside())) {
            Path piece = folder.setAside().resolve(name);
            pieces.put(name.substring(0, name.indexOf('-')), Hash.of(Files.readAllBytes(piece)));
            Files.delete(piece);
        }
        return pieces;
    }
}
