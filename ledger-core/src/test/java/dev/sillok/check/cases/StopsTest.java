package dev.sillok.check.cases;

import static dev.sillok.check.cases.Trial.NEITHER;
import static dev.sillok.check.cases.Trial.YES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.check.cases.CaseCommand.CloseRound;
import dev.sillok.check.cases.CaseCommand.FailCase;
import dev.sillok.check.cases.CaseCommand.Halt;
import dev.sillok.check.cases.CaseCommand.Offer;
import dev.sillok.check.cases.CaseCommand.OpenCase;
import dev.sillok.circuit.Budget;
import dev.sillok.circuit.Layer;
import dev.sillok.circuit.Probabilities;
import dev.sillok.circuit.Retriever;
import dev.sillok.circuit.Retriever.Passage;
import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Text;
import dev.sillok.record.CaseEvent.CaseStopped;
import dev.sillok.record.StopReason;
import dev.sillok.snapshot.Span;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StopsTest {
    private static final String CLAIM = "The Marigold is yellow.";
    private static final String[] SOURCES = {CLAIM, "The pier is new.", "The bus waits.", "The gulls are loud."};

    @Test
    void aClaimWithNoSourcesIsNotPutToTheJudge() {
        var trial = new Trial(CLAIM);
        trial.run(trial::inOrder, question -> YES);

        assertThat(trial.asked).isEmpty();
        assertStopped(trial, Verdict.UNRESOLVED, StopReason.NO_SOURCES);
    }

    @Test
    void noPassageIsReadTwiceSoTheSourcesRunOut() {
        var trial = new Trial(CLAIM, CLAIM);
        trial.run(query -> List.of(trial.passage(0)), question -> NEITHER);

        assertThat(trial.asked).hasSize(1);
        assertStopped(trial, Verdict.UNRESOLVED, StopReason.SOURCES_EXHAUSTED);
    }

    @Test
    void theRoundBudgetStopsASearchThatStillFindsSources() {
        var trial = new Trial(new Budget(2, 8, 32, 600), false, CLAIM, SOURCES);
        trial.run(trial::oneByOne, question -> NEITHER);

        assertThat(trial.ruling().round()).isEqualTo(2);
        assertStopped(trial, Verdict.UNRESOLVED, StopReason.ROUND_BUDGET);
    }

    @Test
    void aSpentCallBudgetKeepsTheVerdictReached() {
        var trial = new Trial(new Budget(3, 8, 2, 600), false, CLAIM, SOURCES);
        trial.run(trial::inOrder, question -> question.passage().equals(CLAIM) ? YES : NEITHER);

        assertThat(trial.asked).hasSize(2);
        assertStopped(trial, Verdict.SUPPORTED, StopReason.CALL_BUDGET);
    }

    @Test
    void theDocumentBudgetCountsSourcesAcrossRounds() {
        var trial = new Trial(new Budget(9, 2, 32, 600), false, CLAIM, SOURCES);
        trial.run(trial::oneByOne, question -> NEITHER);

        assertThat(trial.asked).hasSize(2);
        assertStopped(trial, Verdict.UNRESOLVED, StopReason.DOCUMENT_BUDGET);
    }

    @Test
    void noRoundStartsAfterTheDeadline() {
        var trial = new Trial(CLAIM, SOURCES);
        trial.clock = () -> Instant.EPOCH.plusSeconds(600L * trial.asked.size());
        trial.run(trial::oneByOne, question -> NEITHER);

        assertThat(trial.asked).hasSize(1);
        assertStopped(trial, Verdict.UNRESOLVED, StopReason.TIME_BUDGET);
    }

    @Test
    void aJudgeThatThrowsEndsTheClaimInAnError() {
        var trial = new Trial(CLAIM, SOURCES);
        trial.run(trial::inOrder, question -> {
            throw new IllegalStateException("out of memory");
        });

        assertThat(trial.types()).containsExactly("ClaimFrozen", "ProbePlanned", "CaseStopped");
        assertThat(trial.stop()).isEqualTo(new CaseStopped(StopReason.JUDGE_ERROR, Text.of("out of memory")));
    }

    @Test
    void aCaseThatFailsBeforeItIsOpenedRecordsOnlyItsStop() {
        var trial = new Trial(CLAIM);

        trial.send(new FailCase(StopReason.DECOMPOSER_ERROR, "first"));

        assertThat(trial.types()).containsExactly("CaseStopped");
        assertThat(trial.stop()).isEqualTo(new CaseStopped(StopReason.DECOMPOSER_ERROR, Text.of("first")));
    }

    static Stream<Probabilities> badAnswers() {
        return Stream.of(
                new Probabilities(Double.NaN, 0, 0), new Probabilities(1, 1, 1), new Probabilities(1.5, -0.5, 0), null);
    }

    @ParameterizedTest
    @MethodSource("badAnswers")
    void anAnswerThatIsNotThreeProbabilitiesIsRejectedWithItsWholeRound(Probabilities answer) {
        var trial = new Trial(CLAIM, SOURCES);
        trial.run(trial::inOrder, question -> question.passage().equals(CLAIM) ? YES : answer);

        assertRejected(trial, StopReason.JUDGE_ERROR);
    }

    static Stream<Passage> badPassages() {
        Span good = new Span(0, 0, 3);
        Span huge = new Span(1, 0, 20_001);
        return Stream.of(
                new Passage(List.of(good, new Span(7, 0, 3)), List.of(good)),
                new Passage(List.of(good, new Span(0, 0, 999)), List.of(good)),
                new Passage(List.of(good, new Span(0, 2, 2)), List.of(good)),
                new Passage(List.of(good), List.of()),
                new Passage(List.of(good), List.of(new Span(0, 4, 9))),
                new Passage(List.of(huge), List.of(huge)));
    }

    @ParameterizedTest
    @MethodSource("badPassages")
    void aPassageThatBreaksARuleIsRejectedUnread(Passage passage) {
        var trial = new Trial(CLAIM, CLAIM, "x".repeat(20_001));
        trial.run(query -> List.of(passage), question -> YES);

        assertThat(trial.asked).isEmpty();
        assertRejected(trial, StopReason.RETRIEVER_ERROR);
    }

    @Test
    void commandsOutOfTurnAreRefused() {
        var trial = new Trial(CLAIM, SOURCES);
        var late = new Halt(trial.context, StopReason.TOKEN_BUDGET);
        var offer = new Offer(0, 0, null, Layer.EVIDENCE, Retriever.Reach.BEST_SOURCE, trial.passage(0));
        assertRefused(trial, late, "not been opened");
        trial.send(new OpenCase(trial.context, List.of()));
        assertRefused(trial, new OpenCase(trial.context, List.of()), "already frozen");
        assertRefused(
                trial, new CloseRound(trial.context, 2, List.of(), List.of(), List.of(), List.of()), "does not follow");
        assertRefused(
                trial,
                new CloseRound(trial.context, 1, List.of(offer), List.of(), List.of(), List.of()),
                "0 answers to 1");
        trial.send(late);
        assertRefused(trial, late, "has stopped");
    }

    private static void assertRefused(Trial trial, CaseCommand command, String why) {
        assertThatThrownBy(() -> trial.send(command))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(why);
    }

    private static void assertRejected(Trial trial, StopReason reason) {
        assertThat(trial.types()).containsExactly("ClaimFrozen", "ProbePlanned", "ProposalRejected", "CaseStopped");
        assertThat(trial.stop().reason()).isEqualTo(reason);
        assertThat(trial.stop().error()).isNotNull();
    }

    private static void assertStopped(Trial trial, Verdict verdict, StopReason reason) {
        assertThat(trial.ruling().verdict()).isEqualTo(verdict);
        assertThat(trial.stop()).isEqualTo(new CaseStopped(reason, null));
    }
}
