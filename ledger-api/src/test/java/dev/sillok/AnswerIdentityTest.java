package dev.sillok;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.replay.Replay;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Report;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A judge that hands its questions to a second model. */
class AnswerIdentityTest extends Desk {
    private Report check(Judge.Identity second, Submission submission) {
        Judge router = new Judge() {
            @Override
            public Identity identity() {
                return new Identity("test", "router", Hash.of("weights"));
            }

            @Override
            public Opinion weigh(List<Question> questions) {
                return new Opinion(
                        questions.stream()
                                .map(question -> new Answer(
                                        new Probabilities(1, 0, 0),
                                        List.of(),
                                        question.statement().equals(ARCHES.text()) ? null : second))
                                .toList(),
                        List.of());
            }
        };
        Report report = with(settings().judge(router), sillok -> sillok.check(submission));
        assertThat(with(sillok -> sillok.execute(report.run())).outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
        return report;
    }

    @Test
    void anAnswerNamesItsModelAlsoWhenItIsReused() {
        var two = new Submission(List.of(POND, ARCHES), STORY.sources());
        check(new Judge.Identity("test", "second", null), two);
        check(new Judge.Identity("test", "never asked", null), two);

        assertThat(log("passage_weighed"))
                .map(line -> line.payload().at("/judge/model").asText()
                        + (line.payload().hasNonNull("reused") ? " reused" : ""))
                .containsOnly("router", "second", "router reused", "second reused");
    }

    @Test
    void theCriticsGoByTheModelThatAnswered() {
        var german = new Submission(
                List.of(new Claim("c", "Die Mühle von Orrin mahlt die Gerste für das Dorf.")),
                List.of(new Source("s", "Für das Dorf mahlt die Mühle von Orrin die Gerste.")));

        check(new Judge.Identity("local", "english", null, "en"), german);

        assertThat(log("critic_objected"))
                .map(line -> line.payload().get("critic").asText())
                .containsOnly("language");
    }

    @ParameterizedTest
    @NullSource
    @ValueSource(strings = {" ", "two\nlines"})
    void anIdentityThatIsNoNameIsRejected(String model) {
        Report report =
                check(new Judge.Identity("test", model, null), new Submission(List.of(POND, ARCHES), STORY.sources()));

        assertThat(report.claims()).extracting(ClaimResult::verdict).containsExactly(Verdict.ERROR, Verdict.SUPPORTED);
        assertThat(log("proposal_rejected")).hasSize(1);
    }
}
