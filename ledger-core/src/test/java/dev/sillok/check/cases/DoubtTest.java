package dev.sillok.check.cases;

import static dev.sillok.check.cases.Trial.NEITHER;
import static dev.sillok.check.cases.Trial.YES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.circuit.Grounding;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import dev.sillok.circuit.Retriever.Passage;
import dev.sillok.circuit.Retriever.Reach;
import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Text;
import dev.sillok.record.CaseEvent.ProposalRejected;
import dev.sillok.record.StopReason;
import dev.sillok.snapshot.Span;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a case makes of a judge's doubt and unbacked words. The texts are fictional. */
class DoubtTest {
    private static final String SOURCE = "The Orlow tram runs on batteries and has 18 stops.";
    private static final String TWO_FACTS = "The Orlow tram runs on batteries and has a dining car.";

    @Test
    void aSupportedClaimKeepsItsDoubtAndHasNoUnsupportedWords() {
        Trial trial = judged("The Orlow tram runs on batteries.", YES, 0.12341, "batteries");

        assertThat(trial.ruling().verdict()).isEqualTo(Verdict.SUPPORTED);
        assertThat(trial.ruling().doubt().probability()).isEqualTo(0.1234);
        assertThat(unsupported(trial)).isEmpty();
        assertThat(trial.ruling().doubt().nearest()).isNull();
    }

    @Test
    void aClaimThatIsBackedButForSomeWordsIsPartial() {
        Trial trial = judged(TWO_FACTS, NEITHER, 0.8, "dining car");

        assertThat(trial.ruling().verdict()).isEqualTo(Verdict.PARTIAL);
        assertThat(trial.ruling().evidence()).isNotEmpty();
        assertThat(unsupported(trial)).containsExactly("dining car");
        assertThat(RecordedPorts.of(trial.events, trial.contexts.get())).isEqualTo(trial.events);
    }

    @Test
    void aPassageThatLeansAgainstAClaimIsNotQuotedForIt() {
        Trial trial = judged(TWO_FACTS, new Probabilities(0.4, 0.45, 0.15), 0.6, "dining car");

        assertThat(trial.ruling().verdict()).isEqualTo(Verdict.UNRESOLVED);
        assertThat(trial.ruling().evidence()).isEmpty();
    }

    @Test
    void aContradictionOfWhichTheModelIsSureStandsThoughItsHeadsAreLessSo() {
        var trial = new Trial("The Orlow tram runs on diesel.", SOURCE, "The Orlow tram runs at night.");
        var grounding = new Grounding(0.7, List.of());
        trial.answer(
                trial::oneByOne,
                question -> new Judge.Answer(new Probabilities(0.3, 0.69, 0.01), List.of(), null, grounding));

        assertThat(trial.ruling().verdict()).isEqualTo(Verdict.CONTRADICTED);
    }

    @Test
    void anotherStepOfTheSameDirectionsIsNoConflict() {
        String first = "Simmer the broth for 5 minutes.";
        String later = "Simmer the broth for 15 minutes.";
        var together = new Trial(first, first + " " + later);
        var apart = new Trial(first, first, later);
        Function<Judge.Question, Probabilities> judge =
                question -> question.passage().equals(later) ? Trial.NO : YES;
        List<Span> step = List.of(new Span(0, first.length() + 1, first.length() + 1 + later.length()));

        together.run(
                query -> query.reach() == Reach.EACH_SENTENCE
                        ? List.of(new Passage(step, step))
                        : together.inOrder(query),
                judge);
        apart.run(apart::inOrder, judge);

        assertThat(together.asked).map(Judge.Question::passage).contains(later);
        assertThat(together.ruling().verdict()).isEqualTo(Verdict.SUPPORTED);
        assertThat(apart.ruling().verdict()).isEqualTo(Verdict.CONFLICTING);
    }

    @Test
    void onlyThePartsThatAreInDoubtAreRead() {
        Trial trial = judged(TWO_FACTS, NEITHER, 0.8, "dining car");

        assertThat(trial.asked)
                .map(Judge.Question::statement)
                .containsOnly(TWO_FACTS, "The Orlow tram has a dining car.");
    }

    @Test
    void aClaimOfWhichOnlyTheSubjectIsBackedIsUnresolvedAndHasItsNearestSentence() {
        Trial trial = judged("The old Orlow harbour tram has a dining car.", NEITHER, 0.9, "dining car");

        assertThat(trial.ruling().verdict()).isEqualTo(Verdict.UNRESOLVED);
        assertThat(trial.ruling().evidence()).isEmpty();
        assertThat(trial.ruling().doubt().nearest()).isEqualTo(trial.span(0));
    }

    @Test
    void headsThatAreSureDoNotOverruleACritic() {
        Trial trial = judged("The Orlow tram has 21 stops.", YES, 0.01, "Orlow");

        assertThat(trial.ruling().verdict()).isEqualTo(Verdict.CONTRADICTED);
        assertThat(trial.ruling().doubt().probability()).isGreaterThanOrEqualTo(0.5);
        assertThat(unsupported(trial)).containsExactly("21 stops");
    }

    @Test
    void withAJudgeThatNamesNoWordsTheyAreThoseOfNoSupportedPart() {
        var trial = new Trial(TWO_FACTS, SOURCE);
        trial.run(trial::oneByOne, question -> question.statement().contains("dining") ? NEITHER : YES);

        assertThat(trial.ruling().verdict()).isEqualTo(Verdict.PARTIAL);
        assertThat(unsupported(trial)).containsExactly("dining car");
        assertThat(trial.ruling().doubt().probability()).isBetween(0.5, 1.0);
    }

    static Stream<Grounding> impossible() {
        return Stream.of(
                new Grounding(1.5, List.of()),
                new Grounding(Double.NaN, List.of()),
                new Grounding(0.5, List.of(new Grounding.Words(4, 400))),
                new Grounding(0.5, List.of(new Grounding.Words(4, 4))),
                new Grounding(0.5, List.of(new Grounding.Words(10, 14), new Grounding.Words(4, 9))));
    }

    @ParameterizedTest
    @MethodSource("impossible")
    void aGroundingThatCannotBeIsRejected(Grounding grounding) {
        var trial = new Trial(TWO_FACTS, SOURCE);
        trial.answer(trial::oneByOne, question -> new Judge.Answer(YES, List.of(), null, grounding));

        assertThat(trial.all(ProposalRejected.class)).hasSize(1);
        assertThat(trial.stop().reason()).isEqualTo(StopReason.JUDGE_ERROR);
    }

    private static Trial judged(String claim, Probabilities belief, double doubt, String unbacked) {
        var trial = new Trial(claim, SOURCE);
        return trial.answer(trial::oneByOne, question -> {
            int at = question.statement().indexOf(unbacked);
            var words = List.of(new Grounding.Words(at, at + unbacked.length()));
            return new Judge.Answer(belief, List.of(), null, new Grounding(doubt, words));
        });
    }

    private static List<String> unsupported(Trial trial) {
        return trial.ruling().doubt().unsupported().stream().map(Text::value).toList();
    }
}
