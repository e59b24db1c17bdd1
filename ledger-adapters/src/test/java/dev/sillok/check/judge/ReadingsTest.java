package dev.sillok.check.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sillok.check.judge.Cascade.Reading;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The scores are the pair's, then those of its four words, then those of its two sentences. */
class ReadingsTest {
    private static final String STATEMENT = "Trams have dining cars.";
    private static final Rows ROWS = Rows.of(new Judge.Question("It rained. Trams have seats.", STATEMENT));
    private static final Probabilities SILENT = new Probabilities(0, 0, 1);

    @Test
    void neighbouringWordsMakeOnePhrase() {
        Judge.Answer answer = answer(reading(SILENT, 2, -3, -3, 1, 2, -1, 1));

        assertThat(unsupported(answer)).containsExactly("dining cars");
        assertThat(answer.quotes()).containsExactly("Trams have seats.");
    }

    @Test
    void aStatementThatIsUnbackedHasItsWorstWordsNamed() {
        assertThat(unsupported(answer(reading(SILENT, 1, -5, -5, -2, -4, 0, 0))))
                .containsExactly("dining");
        assertThat(unsupported(answer(reading(SILENT, -1, -5, -5, -2, -4, 0, 0))))
                .isEmpty();
    }

    @Test
    void aContradictionNeedsBothTheHeadsAndTheModel() {
        var against = new Probabilities(0, 1, 0);

        assertThat(answer(reading(against, 5, 0, 0, 0, 0, 0, 0)).probabilities().contradicts())
                .isGreaterThan(0.99);
        assertThat(answer(reading(against, -5, 0, 0, 0, 0, 0, 0))
                        .probabilities()
                        .contradicts())
                .isLessThan(0.01);
        assertThat(answer(reading(SILENT, 5, 0, 0, 0, 0, 0, 0)).probabilities().contradicts())
                .isZero();
    }

    @Test
    void aWordIsBackedIfAnyWindowBacksIt() {
        Judge.Answer answer = answer(reading(SILENT, 3, 1, 1, 1, -1, 0, 0), reading(SILENT, 0, -1, -1, 1, 1, 0, 0));

        assertThat(unsupported(answer)).containsExactly("dining");
        assertThat(answer.grounding().doubt()).isCloseTo(0.5, within(1e-9));
    }

    private static Reading reading(Probabilities own, double... scores) {
        float[][] pooling = new float[ROWS.count()][];
        Arrays.fill(pooling, new float[] {1});
        return new Reading(new Input(new int[1], pooling), own, new Heads.Scores(scores, scores[0], false));
    }

    private static Judge.Answer answer(Reading... windows) {
        return new Readings(ROWS, List.of(windows)).answer();
    }

    private static List<String> unsupported(Judge.Answer answer) {
        return answer.grounding().unsupported().stream()
                .map(words -> words.in(STATEMENT))
                .toList();
    }
}
