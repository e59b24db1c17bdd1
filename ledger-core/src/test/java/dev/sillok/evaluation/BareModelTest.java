package dev.sillok.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.circuit.CallFailure;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import dev.sillok.circuit.Verdict;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BareModelTest {
    private final List<Judge.Question> asked = new ArrayList<>();

    private BareModel.Reading read(List<String> texts, Probabilities... answers) {
        var judge = new Judge() {
            @Override
            public Identity identity() {
                return new Identity("test", "scripted", null);
            }

            @Override
            public Opinion weigh(List<Question> questions) {
                asked.addAll(questions);
                return Opinion.of(List.of(answers));
            }
        };
        return BareModel.read(judge, "The tide turns.", texts);
    }

    @Test
    void everyCharacterIsReadOnceAndTheBestEntailmentDecides() {
        BareModel.Reading reading = read(
                List.of("🌊".repeat(1601), "Ebb."),
                new Probabilities(0, 1, 0),
                new Probabilities(0.7, 0, 0.3),
                new Probabilities(0.6, 0, 0.4));

        assertThat(asked).extracting(Judge.Question::passage).containsExactly("🌊".repeat(1600), "🌊", "Ebb.");
        assertThat(reading.verdict()).isEqualTo(Verdict.SUPPORTED);
        assertThat(reading.deciding()).contains(1);
    }

    @Test
    void withNoEntailmentTheBestContradictionDecides() {
        var neutral = new Probabilities(0.5, 0, 0.5);

        assertThat(read(List.of("a", "b"), neutral, new Probabilities(0, 0.6, 0.4))
                        .verdict())
                .isEqualTo(Verdict.CONTRADICTED);
        assertThat(read(List.of("a"), neutral).deciding()).isEmpty();
        assertThat(read(List.of()).verdict()).isEqualTo(Verdict.UNRESOLVED);
    }

    @Test
    void anAnswerThatIsMissingOrNoProbabilityIsAFailure() {
        assertThatThrownBy(() -> read(List.of("a"))).isInstanceOf(CallFailure.class);
        assertThatThrownBy(() -> read(List.of("a"), new Probabilities(Double.NaN, 0, 0)))
                .isInstanceOf(CallFailure.class);
    }
}
