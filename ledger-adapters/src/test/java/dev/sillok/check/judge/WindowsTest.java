package dev.sillok.check.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.circuit.Probabilities;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.Golden;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class WindowsTest {
    private static final Windows WINDOWS = new Windows(512, -1, -2);

    /** A change here changes answers, which the ledger would otherwise go on reusing. */
    @Test
    void passagesAreCutAndTheirAnswersJoinedAsTheseRulesHaveIt() throws IOException {
        var lines = new ArrayList<String>();
        for (int length : List.of(400, 600, 2000)) {
            List<int[]> pairs = WINDOWS.split(IntStream.range(0, length).toArray(), new int[30]);
            lines.add(length + " tokens " + Hash.of(Arrays.deepToString(pairs.toArray())));
        }
        lines.add(Windows.combine(List.of(new Probabilities(0.5, 0.25, 0.25), new Probabilities(0.125, 0.25, 0.625)))
                .toString());

        Golden.check("windows.txt", lines);
    }

    @Property(tries = 200, seed = "1")
    void everyTokenOfThePassageIsReadBesideTheWholeStatement(
            @ForAll @IntRange(max = 3000) int passageLength, @ForAll @IntRange(max = 381) int statementLength) {
        int[] passage = IntStream.range(0, passageLength).toArray();
        int[] statement = IntStream.range(5000, 5000 + statementLength).toArray();

        List<int[]> pairs = WINDOWS.split(passage, statement);

        assertThat(pairs).isNotEmpty().allSatisfy(pair -> {
            assertThat(pair).hasSizeLessThanOrEqualTo(512).startsWith(-1).endsWith(-2);
            assertThat(Arrays.copyOfRange(pair, pair.length - 1 - statementLength, pair.length - 1))
                    .isEqualTo(statement);
        });
        IntStream read = pairs.stream().flatMapToInt(Arrays::stream).filter(id -> id >= 0 && id < 5000);
        assertThat(read.distinct().toArray()).isEqualTo(passage);
    }

    @Test
    void everyWindowOpensAsThePassageDoes() {
        List<int[]> pairs = WINDOWS.split(IntStream.range(0, 2000).toArray(), new int[20]);

        assertThat(pairs)
                .hasSizeGreaterThan(3)
                .allSatisfy(pair -> assertThat(pair).startsWith(-1, 0, 1, 2));
    }

    @Test
    void aStatementThatLeavesNoRoomIsRefusedAndNotCut() {
        assertThatThrownBy(() -> WINDOWS.split(new int[200], new int[382]))
                .hasMessageContainingAll("382 tokens", "at most 381");
    }

    @Test
    void silentWindowsDoNotDiluteOneThatSpeaks() {
        var silent = new Probabilities(0, 0, 1);
        var speaks = new Probabilities(0.75, 0, 0.25);
        assertThat(Windows.combine(List.of(silent, speaks, silent))).isEqualTo(speaks);
    }

    @Test
    void windowsThatDisagreeAreNotConfident() {
        assertThat(Windows.combine(List.of(new Probabilities(1, 0, 0), new Probabilities(0, 1, 0))))
                .isEqualTo(new Probabilities(0.5, 0.5, 0));
    }
}
