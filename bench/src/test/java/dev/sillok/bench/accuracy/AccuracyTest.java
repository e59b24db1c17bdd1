package dev.sillok.bench.accuracy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.circuit.Stance;
import dev.sillok.report.ClaimResult.Quote;
import dev.sillok.report.Setting;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AccuracyTest {
    @Test
    void aQuoteIsExactOnlyAtItsCodePointsInItsOwnSource() {
        Map<String, String> texts = Map.of("s", "🚢 sails on");

        assertThat(Accuracy.isExact(new Quote("s", 2, 7, null, "sails", Stance.SUPPORTS, new Setting("", "")), texts))
                .isTrue();
        assertThat(Accuracy.isExact(new Quote("s", 3, 8, null, "sails", Stance.SUPPORTS, new Setting("", "")), texts))
                .isFalse();
        assertThat(Accuracy.isExact(new Quote("t", 2, 7, null, "sails", Stance.SUPPORTS, new Setting("", "")), texts))
                .isFalse();
    }

    @Test
    void supportingEveryClaimScoresFiftyHoweverManyAreSupported() {
        assertThat(new Score(90, 90, 0, 10, 10).balancedAccuracy()).isEqualTo(50);
    }
}
