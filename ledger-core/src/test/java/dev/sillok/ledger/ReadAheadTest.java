package dev.sillok.ledger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.ledger.Diary.DayPassed;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadAheadTest {
    private static final byte[] BYTES = new byte[50_000];

    private static Stream<Commit> commits(int count) {
        return IntStream.range(0, count).mapToObj(position -> new Commit(position, BYTES));
    }

    private static List<Fact> decode(Commit commit) {
        return List.of(new Fact(null, new DayPassed((int) commit.position())));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 6, 7, 500})
    void eventsComeInOrder(int count) {
        assertThat(ReadAhead.of(commits(count), ReadAheadTest::decode)
                        .map(Fact::event)
                        .toList())
                .isEqualTo(Diaries.days(count));
    }

    @Test
    void aReaderThatStopsEarlyHasNotReadTheWholeLedger() {
        var read = new AtomicInteger();
        Stream<Commit> commits = commits(10_000).peek(commit -> read.incrementAndGet());
        assertThat(ReadAhead.of(commits, ReadAheadTest::decode).findFirst()).isPresent();
        assertThat(read).hasValueLessThan(100);
    }

    @Test
    void damageIsMetAfterEveryEventBeforeItWhetherInReadingOrInDecoding() {
        for (Stream<Fact> facts : List.of(
                ReadAhead.of(commits(500).map(ReadAheadTest::damagedAt100), ReadAheadTest::decode),
                ReadAhead.of(commits(500), commit -> decode(damagedAt100(commit))))) {
            var seen = new ArrayList<Event>();
            assertThatThrownBy(() -> facts.forEachOrdered(fact -> seen.add(fact.event())))
                    .isInstanceOf(Damage.class);
            assertThat(seen).isEqualTo(Diaries.days(100));
        }
    }

    private static Commit damagedAt100(Commit commit) {
        if (commit.position() == 100) {
            throw new Damage("entry 100");
        }
        return commit;
    }
}
