package dev.sillok.check.cases;

import static dev.sillok.check.cases.Trial.NEITHER;
import static dev.sillok.check.cases.Trial.NO;
import static dev.sillok.check.cases.Trial.YES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Stance;
import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Text;
import dev.sillok.record.CaseEvent.CriticObjected;
import dev.sillok.record.CaseEvent.GapOpened;
import dev.sillok.record.CaseEvent.GapResolved;
import dev.sillok.record.CaseEvent.PassageRetrieved;
import dev.sillok.record.CaseEvent.VerdictReached;
import dev.sillok.record.Evidence;
import dev.sillok.record.StopReason;
import java.util.List;
import org.junit.jupiter.api.Test;

class VerdictsTest {
    private static final String SEATS = "The Marigold carries 240 passengers.";
    private static final String TWO_PARTS = "The Marigold runs on batteries and has a restaurant.";

    @Test
    void aSupportedClaimTakesOneRoundAndEachStepIsAnEvent() {
        var trial = new Trial(SEATS, SEATS);
        trial.run(trial::inOrder, question -> YES);

        assertThat(trial.types())
                .containsExactly(
                        "ClaimFrozen",
                        "ProbePlanned",
                        "PassageRetrieved",
                        "PassageWeighed",
                        "VerdictReached",
                        "WorldAssessed",
                        "EvidenceStructured",
                        "FiguresRead",
                        "CaseStopped");
        assertThat(trial.ruling().verdict()).isEqualTo(Verdict.SUPPORTED);
        assertThat(trial.ruling().evidence()).containsExactly(new Evidence(0, trial.span(0), Stance.SUPPORTS));
        assertThat(trial.stop().reason()).isEqualTo(StopReason.COMPLETE);
    }

    @Test
    void aCriticOverrulesAJudgeWhoAcceptsAWrongNumber() {
        var trial = new Trial("The Marigold carries 420 passengers.", SEATS);
        trial.run(trial::inOrder, question -> YES);

        assertThat(trial.all(CriticObjected.class))
                .containsExactly(
                        new CriticObjected(0, "number", Stance.CONTRADICTS, Text.of("420 passengers"), trial.span(0)));
        assertThat(trial.ruling().verdict()).isEqualTo(Verdict.CONTRADICTED);
    }

    @Test
    void sourcesThatDisagreeAreBothQuoted() {
        var trial = new Trial(SEATS, SEATS, "The Marigold carries 310 passengers.");
        trial.run(trial::inOrder, question -> question.passage().contains("240") ? YES : NO);

        assertThat(trial.ruling().verdict()).isEqualTo(Verdict.CONFLICTING);
        assertThat(trial.ruling().evidence())
                .containsExactly(
                        new Evidence(0, trial.span(0), Stance.SUPPORTS),
                        new Evidence(1, trial.span(1), Stance.CONTRADICTS));
    }

    @Test
    void aSourceAboutSomeoneElseMakesNoConflict() {
        var trial = new Trial(SEATS, SEATS, "The Petrel carries 310 passengers.");
        trial.run(trial::inOrder, question -> question.passage().contains("240") ? YES : NO);

        assertThat(trial.ruling().verdict()).isEqualTo(Verdict.SUPPORTED);
    }

    @Test
    void aStatedPartClosesItsGapAndTheOtherStaysOpen() {
        var trial = new Trial(TWO_PARTS, "The Marigold runs on batteries.");
        trial.run(trial::oneByOne, question -> question.statement().contains("restaurant") ? NEITHER : YES);

        assertThat(trial.all(VerdictReached.class))
                .extracting(VerdictReached::verdict)
                .containsExactly(Verdict.UNRESOLVED, Verdict.PARTIAL);
        assertThat(trial.all(GapResolved.class)).containsExactly(new GapResolved(0, 1));
        assertThat(trial.state.readings().openGaps())
                .containsExactly(new GapOpened(1, 2, "search", Text.of("The Marigold has a restaurant.")));
    }

    @Test
    void supportedPartsNeverAddUpToASupportedClaim() {
        var trial = new Trial(TWO_PARTS, "The Marigold runs on batteries, and it has a restaurant.");
        trial.run(trial::oneByOne, question -> question.statement().equals(TWO_PARTS) ? NEITHER : YES);

        assertThat(trial.ruling().verdict()).isEqualTo(Verdict.PARTIAL);
    }

    @Test
    void anOpenGapSendsTheNextRoundToAnotherSource() {
        var trial = new Trial(SEATS, "The Marigold is yellow.", SEATS);
        trial.run(trial::oneByOne, question -> question.passage().equals(SEATS) ? YES : NEITHER);

        PassageRetrieved second = trial.all(PassageRetrieved.class).get(1);
        assertThat(List.of(second.round(), second.gap())).containsExactly(2, 0);
        assertThat(trial.all(GapResolved.class)).containsExactly(new GapResolved(0, 1));
        assertThat(trial.ruling().verdict()).isEqualTo(Verdict.SUPPORTED);
    }

    @Test
    void aDetailThatNoPassageGivesLowersSupportAndIsNamedAsTheGap() {
        var trial =
                new Trial("The Marigold entered service on 14 March 2024.", "The Marigold entered service in 2024.");
        trial.run(trial::oneByOne, question -> YES);

        assertThat(trial.ruling().verdict()).isEqualTo(Verdict.PARTIAL);
        assertThat(trial.state.readings().openGaps())
                .containsExactly(new GapOpened(0, 0, "confirm", Text.of("14 March 2024")));
    }

    @Test
    void theJudgeIsShownAFigureInTheClaimsOwnFormOnlyIfTheyAreEqual() {
        var trial = new Trial(
                "The pier cost 2.4 million crowns.",
                "The pier cost 2,400,000 crowns.",
                "The pier cost 3,100,000 crowns.");
        trial.run(trial::inOrder, question -> YES);

        assertThat(trial.asked)
                .extracting(Judge.Question::passage)
                .containsExactly(
                        "The pier cost 2,400,000 crowns (2.4 million crowns).", "The pier cost 3,100,000 crowns.");
    }
}
