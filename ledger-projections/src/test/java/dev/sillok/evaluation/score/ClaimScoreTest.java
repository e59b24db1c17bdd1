package dev.sillok.evaluation.score;

import static dev.sillok.circuit.Verdict.CONFLICTING;
import static dev.sillok.circuit.Verdict.CONTRADICTED;
import static dev.sillok.circuit.Verdict.ERROR;
import static dev.sillok.circuit.Verdict.PARTIAL;
import static dev.sillok.circuit.Verdict.SUPPORTED;
import static dev.sillok.circuit.Verdict.UNRESOLVED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sillok.circuit.Verdict;
import dev.sillok.evaluation.GoldClaim;
import dev.sillok.evaluation.GoldClaim.Excerpt;
import dev.sillok.evaluation.GoldClaim.Label;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClaimScoreTest {
    @Test
    void eachShareHasItsOwnDenominator() {
        ClaimScore score = score(
                row(Label.SUPPORTED, SUPPORTED),
                row(Label.SUPPORTED, SUPPORTED),
                row(Label.SUPPORTED, SUPPORTED),
                row(Label.SUPPORTED, CONFLICTING),
                row(Label.CONTRADICTED, SUPPORTED),
                row(Label.UNRESOLVED, PARTIAL));

        assertIs(score, Measure.RECALL, 0.75);
        assertIs(score, Measure.WRONGLY_SUPPORTED, 0.5);
        assertIs(score, Measure.SUPPORTED_DISPUTED, 0.25);
        assertIs(score, Measure.BALANCED_ACCURACY, 0.625);
        assertIs(score, Measure.ACCURACY, 0.5);
        assertIs(score, Measure.THREE_WAY_ACCURACY, 4 / 6.0);
        assertIs(score, Measure.MACRO_F1, 0.75 / 3);
        assertThat(score.confusionMatrix().get(Label.SUPPORTED))
                .containsEntry(SUPPORTED, 3)
                .containsEntry(ERROR, 0);
    }

    @Test
    void anErrorIsNeverRight() {
        ClaimScore score = score(row(Label.SUPPORTED, ERROR), row(Label.UNRESOLVED, ERROR));

        assertThat(score.errors()).isEqualTo(2);
        Stream.of(Measure.BALANCED_ACCURACY, Measure.ACCURACY, Measure.THREE_WAY_ACCURACY, Measure.MACRO_F1)
                .forEach(measure -> assertIs(score, measure, 0));
        assertThat(score.get(Measure.ECE10).value()).isNull();
    }

    @Test
    void notSupportedStandsForContradictedAndUnresolved() {
        var split = new Graded(
                gold(Label.NOT_SUPPORTED),
                UNRESOLVED,
                Map.of(SUPPORTED, 0.4, CONTRADICTED, 0.3, UNRESOLVED, 0.3),
                List.of());
        assertIs(score(split), Measure.ECE10, 0.4);
        assertIs(score(split), Measure.BRIER, 0.32);

        ClaimScore score = score(split, row(Label.NOT_SUPPORTED, CONTRADICTED), row(Label.SUPPORTED, UNRESOLVED));
        assertIs(score, Measure.ACCURACY, 2 / 3.0);
        assertIs(score, Measure.MACRO_F1, 0.8 / 2);
        assertThat(score.get(Measure.THREE_WAY_ACCURACY).value()).isNull();
    }

    @Test
    void anEmptyDenominatorIsNull() {
        ClaimScore score = score(row(Label.SUPPORTED, SUPPORTED), row(Label.SUPPORTED, PARTIAL));

        assertThat(List.of(score.get(Measure.BALANCED_ACCURACY), score.get(Measure.EVIDENCE_RECALL)))
                .containsOnly(new Estimate(null, null));
        assertThat(score.get(Measure.RECALL)).isEqualTo(new Estimate(0.5, List.of(0.0, 1.0)));
    }

    @Test
    void evidenceIsHeldToTheAnswerThatIsBestCovered() {
        List<Excerpt> wanted =
                List.of(new Excerpt("a", "Tide one."), new Excerpt("a", "Tide two."), new Excerpt("a", "Ebb."));
        List<Excerpt> quotes = List.of(new Excerpt("a", "Note: Tide two."), new Excerpt("b", "Ebb."));
        var gold = new GoldClaim("c", Label.SUPPORTED, wanted, List.of(List.of(2), List.of(0, 1)));
        ClaimScore score = score(
                new Graded(gold, SUPPORTED, Map.of(), quotes),
                new Graded(gold(Label.PARTIAL), PARTIAL, Map.of(), quotes));

        assertIs(score, Measure.EVIDENCE_PRECISION, 0.5);
        assertIs(score, Measure.EVIDENCE_RECALL, 0.5);
    }

    @Test
    void aGainIsDrawnInPairs() {
        List<Graded> rows = List.of(row(Label.SUPPORTED, SUPPORTED), row(Label.SUPPORTED, PARTIAL));

        assertThat(ClaimScore.gain(Measure.RECALL, rows, rows, Bootstrap.USUAL))
                .isEqualTo(new Estimate(0.0, List.of(0.0, 0.0)));
    }

    /** The values are those of CPython's {@code random.Random(seed).random()}. */
    @ParameterizedTest
    @CsvSource({
        "0, 0.8444218515250481, 0.7579544029403025",
        "42, 0.6394267984578837, 0.025010755222666936",
        "-42, 0.6394267984578837, 0.025010755222666936",
        "4294967295, 0.6353574441341173, 0.20319993954407756",
        "4294967296, 0.11299430095636409, 0.41782886486292836",
        "1180591620717411303429, 0.46679953776226335, 0.4748702691919824"
    })
    void theDrawsArePythons(BigInteger seed, double first, double second) {
        assertThat(DoubleStream.generate(new Bootstrap(20, seed).uniform()).limit(2))
                .containsExactly(first, second);
    }

    private static void assertIs(ClaimScore score, Measure measure, double expected) {
        assertThat(score.get(measure).value()).as(measure.key()).isCloseTo(expected, within(1e-12));
    }

    private static ClaimScore score(Graded... rows) {
        return ClaimScore.of(List.of(rows), Bootstrap.USUAL);
    }

    private static Graded row(Label label, Verdict verdict) {
        return new Graded(gold(label), verdict, Map.of(verdict, 1.0), List.of());
    }

    private static GoldClaim gold(Label label) {
        return new GoldClaim("c", label, List.of(), List.of());
    }
}
