package dev.sillok.bench.parity;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.circuit.Probabilities;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AgreementTest {
    private static final Probabilities BARELY_SUPPORTS = new Probabilities(0.501, 0, 0.499);
    private static final List<Probabilities> REFERENCE = nCopies(100, BARELY_SUPPORTS);

    @Test
    void twoLabelsInAHundredMayDifferButNotThree() {
        assertThat(withFlipped(2).meetsTarget()).isTrue();
        assertThat(withFlipped(3).meetsTarget()).isFalse();
    }

    @Test
    void theSameLabelsDoNotExcuseOtherProbabilities() {
        var agreement = Agreement.between(nCopies(100, new Probabilities(0.53, 0, 0.47)), REFERENCE);
        assertThat(agreement.sameLabel()).isEqualTo(1);
        assertThat(agreement.meetsTarget()).isFalse();
    }

    @Test
    void noPairsAreNoPass() {
        assertThat(Agreement.between(List.of(), List.of()).meetsTarget()).isFalse();
    }

    private static Agreement withFlipped(int count) {
        var flipped = nCopies(count, new Probabilities(0.499, 0, 0.501)).stream();
        return Agreement.between(
                Stream.concat(flipped, REFERENCE.stream().skip(count)).toList(), REFERENCE);
    }
}
