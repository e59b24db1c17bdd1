package dev.sillok.ledger;

import static dev.sillok.ledger.Diaries.FOUNDING;
import static dev.sillok.ledger.Diaries.RECORDER;
import static dev.sillok.ledger.Diaries.days;
import static dev.sillok.ledger.Diaries.letter;
import static dev.sillok.ledger.Diaries.name;
import static dev.sillok.ledger.Diaries.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.ledger.transparency.Frontier;
import dev.sillok.ledger.transparency.Hash;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What every {@link Store} that takes commits must do. */
public abstract class StoreContract {
    private final List<Store> opened = new ArrayList<>();

    /** Another handle on this test's ledger, which starts empty, as another process would get it. */
    protected abstract Store open();

    private Store store() {
        opened.add(open());
        return opened.get(opened.size() - 1);
    }

    private Ledger ledger() {
        return Diaries.on(store());
    }

    @AfterEach
    void closeAll() {
        opened.forEach(Store::close);
        opened.clear();
    }

    @Test
    void anEmptyStoreHoldsNothing() {
        Store store = store();
        assertThat(store.head()).isEqualTo(Head.EMPTY);
        assertThat(store.end("diary/a")).isEmpty();
        assertThat(store.commits("diary/a")).isEmpty();
        assertThat(store.commitsFrom(0)).isEmpty();
        assertThat(store.content(Hash.of("nothing"))).isEmpty();
    }

    @Test
    void commitsAreFoundByStreamAndByAnyPositionInThem() {
        Ledger ledger = ledger();
        long first = write(ledger, "diary/a", days(2));
        long other = write(ledger, "diary/ab", days(1));
        long last = write(ledger, "diary/a", days(3));
        closeAll();

        Store store = store();
        assertThat(List.of(first, other, last)).containsExactly(FOUNDING + 0L, first + 3, first + 5);
        assertThat(store.commits("diary/a")).map(Commit::position).containsExactly(first, last);
        assertThat(store.end("diary/a")).contains(new StreamEnd(4, last + 2));
        assertThat(store.commitsFrom(other - 1)).map(Commit::position).containsExactly(first, other, last);
        assertThat(store.commitsFrom(other)).map(Commit::position).containsExactly(other, last);
        assertThat(store.commitsFrom(last + 4)).isEmpty();
        assertThat(store.commitsFrom(-1)).isEmpty();
    }

    @Test
    void everyKindOfReadSeesWhatAnotherHandleHasJustCommitted() {
        Ledger writer = ledger();
        Store reader = store();
        long position = write(writer, "diary/a", days(1));
        assertThat(reader.head().size()).isEqualTo(position + 2);
        write(writer, "diary/b", days(1));
        assertThat(reader.end("diary/b")).isPresent();
        write(writer, "diary/c", days(1));
        assertThat(reader.commits("diary/c")).hasSize(1);
        assertThat(reader.commitsFrom(write(writer, "diary/d", days(1)))).hasSize(1);
        write(writer, "diary/e", letter("Dear sir"));
        assertThat(reader.content(name(reader, "Dear sir"))).isPresent();
        position = write(writer, "diary/f", days(1));
        assertThat(Diaries.on(reader).root(position + 2)).isEqualTo(writer.root(position + 2));
    }

    @Test
    void theHeadAndTheTreeFollowFromTheStoredBytes() {
        Ledger before = ledger();
        IntStream.range(1, 6).forEach(count -> write(before, "diary/a", days(count)));
        closeAll();
        Ledger ledger = ledger();
        write(ledger, "diary/a", days(9));

        List<Hash> leaves = ledger.store()
                .commitsFrom(0)
                .flatMap(commit -> commit.sealed().hashes().stream())
                .toList();
        var nodes = new ArrayList<Hash>();
        var tree = new Frontier();
        leaves.forEach(leaf -> tree.add(leaf, nodes::add));
        assertThat(ledger.store().head()).isEqualTo(new Head(leaves.size(), leaves.get(leaves.size() - 1)));
        assertThat(IntStream.range(0, nodes.size()).mapToObj(ledger.store()::node))
                .isEqualTo(nodes);
    }

    @Test
    void aWriterThatExpectsAnOldSequenceConflictsAndLeavesNothing() {
        Ledger one = ledger();
        Ledger other = ledger();
        one.append("diary/a", 0, days(2), RECORDER);
        Head head = one.store().head();

        for (long wrong : new long[] {0, 1, 3}) {
            assertThatThrownBy(() -> other.append("diary/a", wrong, letter("Too late"), RECORDER))
                    .isInstanceOf(WriteConflict.class);
        }
        assertThat(one.store().head()).isEqualTo(head);
        assertThat(one.store().content(name(one.store(), "Too late"))).isEmpty();
        assertThat(other.append("diary/a", 2, days(1), RECORDER)).isEqualTo(head.size());
    }

    @Test
    void aWriterThatHasLongBeenAloneIsStillCheckedAgainstOthers() {
        Ledger one = ledger();
        Ledger other = ledger();
        write(other, "diary/old", days(1));
        Runnable alone = () -> IntStream.range(0, 3).forEach(n -> write(one, "diary/a", days(1)));

        alone.run();
        assertThatThrownBy(() -> one.append("diary/old", 0, letter("Too late"), RECORDER))
                .isInstanceOf(WriteConflict.class);
        alone.run();
        write(other, "diary/a", days(1));
        assertThatThrownBy(() -> one.append("diary/a", 6, letter("Too late"), RECORDER))
                .isInstanceOf(WriteConflict.class);
        alone.run();
        write(other, "diary/a", days(1));
        one.append("diary/a", 11, letter("In time"), RECORDER);

        assertThat(other.read("diary/a")).hasSize(12);
        assertThat(other.store().content(name(other.store(), "Too late"))).isEmpty();
    }

    @Test
    void ofWritersThatRaceForOneSequenceExactlyOneWins() {
        List<Ledger> ledgers = List.of(ledger(), ledger(), ledger());
        for (int sequence = 0; sequence < 20; sequence++) {
            long expected = sequence;
            List<CompletableFuture<Throwable>> racers = ledgers.stream()
                    .map(ledger -> CompletableFuture.supplyAsync(
                                    () -> ledger.append("diary/a", expected, days(1), RECORDER),
                                    task -> new Thread(task).start())
                            .handle((position, failure) -> failure))
                    .toList();
            assertThat(racers.stream().map(CompletableFuture::join).filter(failure -> failure != null))
                    .hasSize(2)
                    .allMatch(failure -> failure.getCause() instanceof WriteConflict);
        }
        assertThat(ledgers.get(0).read("diary/a")).hasSize(20);
    }

    @Test
    void aReaderDoesNotWaitForAWriter() {
        Ledger writer = ledger();
        Head seen = writer.store()
                .exclusively(() -> CompletableFuture.supplyAsync(() -> store().head())
                        .orTimeout(30, TimeUnit.SECONDS)
                        .join());
        assertThat(seen.size()).isEqualTo(FOUNDING);
    }

    @Test
    void workThatFailsGivesUpTheLock() {
        Ledger ledger = ledger();
        assertThatThrownBy(() -> ledger.append("diary/a", 0, days(1), Acting.as("critic")))
                .isInstanceOf(Refusal.class);
        assertThat(CompletableFuture.supplyAsync(() -> write(ledger(), "diary/a", days(1)))
                        .join())
                .isEqualTo(FOUNDING);
    }

    @Test
    void aCommitThatDoesNotStartAtTheHeadIsNeverAcknowledged() {
        Store store = ledger().store();
        Commit.Sealed again = store.commitsFrom(0).findFirst().orElseThrow().sealed();
        assertThatThrownBy(() -> store.exclusively(() -> {
                    store.append(again, Map.of());
                    return again;
                }))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aCauseMustBeAnEarlierEntry() {
        Ledger ledger = ledger();
        for (long cause : new long[] {-1, FOUNDING}) {
            assertThatThrownBy(() -> ledger.append("diary/a", 0, days(1), RECORDER.because(cause)))
                    .isInstanceOf(IllegalArgumentException.class);
        }
    }

    @Test
    void nothingIsChangedWithoutTheLock() {
        Store store = ledger().store();
        Commit.Sealed commit = store.commitsFrom(0).findFirst().orElseThrow().sealed();
        assertThatThrownBy(() -> store.append(commit, Map.of())).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(() -> store.erase(Set.of())).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void aClosedStoreSaysSo() {
        Store store = ledger().store();
        store.close();
        assertThatThrownBy(store::head)
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("closed");
    }

    @Test
    void contentComesBackByteForByte() {
        byte[][] documents = {{}, {0}, {0, 0, '\n', -1}, new byte[100_000]};
        Ledger ledger = ledger();
        for (byte[] document : documents) {
            write(ledger, "diary/a", List.of(new Diary.WordsWritten(Text.of(""), Content.of(document))));
        }
        closeAll();
        Store store = store();
        assertThat(List.of(documents))
                .allSatisfy(document -> assertThat(Diaries.on(store)
                                .document(Diaries.name(store, Content.of(document)))
                                .bytes())
                        .isEqualTo(document));
    }

    @Test
    void manyPiecesAtOnceAreThoseThatWouldComeSingly() {
        Ledger ledger = ledger();
        var names = new ArrayList<Hash>();
        for (int length = 1; length < 100_000; length *= 3) {
            write(ledger, "diary/a", letter("a".repeat(length)));
            names.add(name(ledger.store(), "a".repeat(length)));
        }
        Store store = ledger.store();
        store.exclusively(() -> {
            store.erase(Set.of(names.get(2)));
            return names;
        });
        names.remove(5);
        names.add(Hash.of("Never stored"));

        Map<Hash, byte[]> found = store.contents(new LinkedHashSet<>(names));

        assertThat(found).hasSize(names.size() - 2);
        names.forEach(name ->
                assertThat(found.get(name)).isEqualTo(store.content(name).orElse(null)));
    }

    @Test
    void erasedContentIsGoneForEveryHandleAndDoesNotComeBack() {
        Ledger ledger = ledger();
        Store other = store();
        write(ledger, "diary/a", letter("Burn this"));
        write(ledger, "diary/b", letter("Burn this"));
        write(ledger, "diary/c", letter("Keep this"));
        assertThat(other.content(name(other, "Burn this"))).isPresent();

        ledger.store().exclusively(() -> {
            ledger.store().erase(Set.of(name(other, "Burn this"), Hash.of("Never stored")));
            return write(ledger, "diary/d", letter("Burn this"));
        });
        assertThat(other.content(name(other, "Burn this"))).isEmpty();
        assertThat(other.content(name(other, "Keep this"))).isPresent();
    }
}
