package dev.sillok.bench.accuracy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.circuit.Stance;
import dev.sillok.circuit.Verdict;
import dev.sillok.evaluation.GoldClaim;
import dev.sillok.evaluation.GoldClaim.Label;
import dev.sillok.evaluation.score.Graded;
import dev.sillok.evaluation.score.Measure;
import dev.sillok.report.ClaimResult.Quote;
import dev.sillok.report.Setting;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AccuracyTest {
    private static final Trial SET = new Trial(
            "set",
            List.of(
                    one(Label.SUPPORTED, Verdict.SUPPORTED, Verdict.SUPPORTED),
                    one(Label.SUPPORTED, Verdict.UNRESOLVED, Verdict.SUPPORTED),
                    one(Label.UNRESOLVED, Verdict.UNRESOLVED, Verdict.SUPPORTED)),
            true);

    @Test
    void aQuoteIsExactOnlyAtItsCodePoints() {
        assertThat(Trial.isExact(quote(2, 7), "🚢 sails on")).isTrue();
        assertThat(Trial.isExact(quote(3, 8), "🚢 sails on")).isFalse();
        assertThat(Trial.isExact(quote(2, 7), "")).isFalse();
    }

    @Test
    void aGateIsMissedBelowItsThreshold() {
        assertThat(hold(new AccuracyGate("set", Measure.BALANCED_ACCURACY, 0.75, null, false)))
                .startsWith("passed");
        assertThat(hold(new AccuracyGate("set", Measure.BALANCED_ACCURACY, 0.76, null, false)))
                .isEqualTo("MISSED set balanced_accuracy: 75.0, and must be at least 76.0");
    }

    @Test
    void aGateMayBeAMultipleOfTheBareModelsFigure() {
        assertThat(hold(new AccuracyGate("set", Measure.WRONGLY_SUPPORTED, null, 0.5, true)))
                .startsWith("passed");
        assertThat(hold(new AccuracyGate("set", Measure.RECALL, 1.0, null, true)))
                .startsWith("MISSED");
    }

    @Test
    void aGateWhoseSetWasNotGivenIsMissed() {
        assertThat(hold(new AccuracyGate("other", Measure.RECALL, null, 1.0, false)))
                .startsWith("MISSED")
                .contains("not measured");
    }

    @Test
    void theProjectsOwnGatesCanBeRead() throws IOException {
        assertThat(AccuracyGate.read(Path.of("../gates.json")))
                .contains(new AccuracyGate("held-out", Measure.ECE10, null, 0.08, false));
    }

    private static String hold(AccuracyGate gate) {
        AccuracyGate.Result result = gate.hold(List.of(SET));
        assertThat(result.passed()).isEqualTo(result.line().startsWith("passed"));
        return result.line();
    }

    private static Trial.Case one(Label label, Verdict circuit, Verdict bare) {
        var gold = new GoldClaim("c", label, List.of(), List.of());
        return new Trial.Case(
                new Graded(gold, circuit, Map.of(), List.of()),
                new Graded(gold, bare, Map.of(), List.of()),
                List.of(),
                0,
                false);
    }

    private static Quote quote(int start, int end) {
        return new Quote("s", start, end, null, "sails", Stance.SUPPORTS, List.of(), new Setting("", ""));
    }
}
