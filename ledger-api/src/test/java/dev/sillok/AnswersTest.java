package dev.sillok;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.sillok.circuit.Judge;
import dev.sillok.format.Format;
import dev.sillok.gates.AnswerResult;
import dev.sillok.gates.AnswerResult.Outcome;
import dev.sillok.gates.AnswersReport;
import dev.sillok.gates.Concern;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.AnswerGate;
import dev.sillok.record.manuscript.Place;
import dev.sillok.replay.Replay;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Report;
import dev.sillok.run.AnswerRow;
import dev.sillok.snapshot.CodePoints;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Answers of a fictional retrieval system, each checked against its own contexts. */
class AnswersTest extends Desk {
    private static final String KEEPER = "Tamsin Quill keeps the Orrin mill.";
    private static final String SEVEN = "The Selwick bridge has seven arches.";

    private AnswersReport check(AnswerGate gate, AnswerRow... rows) {
        return with(sillok -> sillok.answers().check(List.of(rows), gate));
    }

    private static AnswerRow row(String answer, String... contexts) {
        return AnswerRow.of("What is known?", List.of(contexts), answer);
    }

    @Test
    void oneAnswerHasAScoreAndItsClaimsWithTheirPlacesAndQuotes() {
        AnswerResult result = with(sillok ->
                sillok.answers().check("What is known?", List.of(SEVEN, KEEPER), KEEPER + " A ghost haunts the weir."));

        assertThat(result.passed()).isFalse();
        assertThat(result.score()).isEqualTo(0.5);
        assertThat(result.reasons()).containsExactly("unresolved: A ghost haunts the weir.");
        ClaimResult first = result.claims().get(0);
        assertThat(first.place()).extracting("start", "end").containsExactly(0, KEEPER.length());
        assertThat(first.evidence())
                .extracting("source", "quote")
                .containsExactly(tuple(result.row().contexts().get(1).source(), KEEPER));
    }

    @Test
    void aRowIsNeverBackedByTheContextsOfAnother() {
        AnswersReport report =
                check(AnswerGate.DEFAULT, row(KEEPER, KEEPER, SEVEN), row(KEEPER, SEVEN), row(KEEPER + " [1]", SEVEN));

        assertThat(report.answers()).extracting(AnswerResult::passed).containsExactly(true, false, false);
        assertThat(report.report().flags()).isEmpty();
        assertThat(report.report().sources()).hasSize(2);
        assertThat(report.passed()).isFalse();
        assertThat(with(sillok -> sillok.execute("latest")).outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
        assertThat(verify().problems()).isEmpty();
    }

    private static List<Outcome> outcomes(AnswersReport report) {
        return report.answers().stream().map(AnswerResult::outcome).toList();
    }

    @Test
    void aNumberCitesThatContextOfItsRowAndNoCitationIsNoFinding() {
        AnswersReport report = check(
                AnswerGate.DEFAULT,
                row(KEEPER + " [2]", SEVEN, KEEPER),
                row(KEEPER + " [2]", KEEPER, SEVEN),
                row(SEVEN + " [1]\n\n" + KEEPER, SEVEN, KEEPER),
                row(KEEPER + " [3]", KEEPER, SEVEN));

        assertThat(report.answers())
                .extracting(
                        answer -> answer.failures().stream().map(Concern::rule).toList())
                .containsExactly(
                        List.of(), List.of("unresolved", "misattributed"), List.of(), List.of("dangling_citation"));
    }

    @Test
    void placesCountTheCodePointsOfTheAnswerAndOfTheContext() {
        String answer = "🌾 **" + SEVEN + "**\r\n\r\n- " + KEEPER;
        String context = "🌾🌾 Notes &amp; *news*.\r\n" + KEEPER;

        ClaimResult keeper = check(AnswerGate.DEFAULT, row(answer, context))
                .answers()
                .get(0)
                .claims()
                .get(1);

        Place place = requireNonNull(keeper.place());
        assertThat(new CodePoints(answer).slice(place.start(), place.end())).isEqualTo(KEEPER);
        assertThat(keeper.evidence())
                .extracting(quote -> new CodePoints(context).slice(quote.start(), quote.end()))
                .containsExactly(KEEPER);
    }

    @Test
    void failOnDecidesAnAnswerButNeverPassesWhatWasNotChecked() {
        judge.before = question -> {
            if (question.statement().contains("owl")) {
                throw new IllegalStateException("out of order");
            }
        };
        AnswerRow[] rows = {
            row(GHOST.text(), SEVEN),
            row(SEVEN.replace("seven", "nine"), SEVEN),
            row(" ", SEVEN),
            row(SEVEN),
            row("An owl nests in the Selwick bridge.", SEVEN),
            row(SEVEN + "\0", SEVEN)
        };

        AnswersReport report = check(AnswerGate.failingOn("contradicted").atLeast(0), rows);

        assertThat(outcomes(report))
                .containsExactly(
                        Outcome.PASSED,
                        Outcome.FAILED,
                        Outcome.EMPTY,
                        Outcome.NOT_CHECKED,
                        Outcome.NOT_CHECKED,
                        Outcome.REJECTED);
        assertThat(report.answers()).extracting(AnswerResult::score).containsExactly(0.0, 0.0, null, 0.0, 0.0, null);
        assertThat(report.summary()).extracting("passed", "counted").containsExactly(1, 6);
        assertThat(report.failure()).isEmpty();
        assertThat(report.passed()).as("an incomplete run").isFalse();
    }

    @Test
    void theShareIsMetExactlyAndAnEmptyAnswerCountsAgainstIt() {
        AnswerRow[] rows = IntStream.range(0, 25)
                .mapToObj(n -> row(n < 7 ? SEVEN : "", SEVEN))
                .toArray(AnswerRow[]::new);

        AnswersReport report = check(AnswerGate.DEFAULT.atLeast(0.28), rows);

        assertThat(report.passed()).isTrue();
        assertThat(with(sillok -> sillok.answers().hold(report.report(), AnswerGate.DEFAULT.atLeast(0.281)))
                        .failure())
                .contains("--min-passed 0.281: 7 of 25 answers passed");
    }

    @Test
    void aRepeatedIdRejectsOnlyTheLaterRow() {
        AnswersReport report = check(
                AnswerGate.DEFAULT,
                row(SEVEN, SEVEN).named("a"),
                row(KEEPER, KEEPER).named("a"));

        assertThat(report.answers())
                .extracting(AnswerResult::reasons)
                .containsExactly(List.of(), List.of("rejected: its id is also that of line 1"));
        assertThat(report.shortfall()).contains("1 row rejected");
    }

    @Test
    void aSetOrAGateThatMakesNoSenseIsRefusedBeforeAnythingIsRecorded() {
        assertThatThrownBy(() -> check(AnswerGate.DEFAULT)).isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> check(AnswerGate.failingOn("wrong"), row(SEVEN, SEVEN)))
                .isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> AnswerGate.DEFAULT.atLeast(95)).isInstanceOf(Refusal.class);
        assertThat(ledger()).doesNotExist();
    }

    @Test
    void rowsThatAreUnchangedAskTheJudgeNothingWhereverTheyStand() {
        judge.weights = Hash.of("weights");
        AnswerRow mill = row(KEEPER + " " + GHOST.text(), SEVEN, KEEPER);
        AnswerRow bridge = row(SEVEN, SEVEN, MILL.text());
        check(AnswerGate.DEFAULT, mill, bridge);
        judge.asked.clear();

        AnswersReport again =
                check(AnswerGate.DEFAULT, AnswerRow.of("", List.of(MILL.text()), POND.text()), bridge, mill);

        assertThat(judge.asked).extracting(Judge.Question::statement).containsOnly(POND.text());
        assertThat(outcomes(again)).containsExactly(Outcome.PASSED, Outcome.PASSED, Outcome.FAILED);
    }

    @Test
    void aWaiverFollowsItsRowAndCoversNoOther() {
        AnswerRow haunted = row(GHOST.text(), SEVEN);
        String run = check(AnswerGate.DEFAULT, haunted).run();
        with(sillok -> sillok.waive(run, List.of("1.c1"), "The warden saw it.", null));

        AnswersReport later = check(AnswerGate.DEFAULT, row(GHOST.text(), KEEPER), haunted);

        assertThat(outcomes(later)).containsExactly(Outcome.FAILED, Outcome.PASSED);
        assertThat(later.waived()).hasSize(1);
    }

    @Test
    void redactedWordsLeaveEveryFormatAndTheDisk() throws IOException {
        String run = check(
                        AnswerGate.DEFAULT, AnswerRow.of("Is it Tamsin?", List.of(KEEPER), KEEPER), row(SEVEN, SEVEN))
                .run();

        with(sillok -> sillok.keeper().redactContaining("Tamsin", "Asked to be forgotten."));

        for (Format format : Format.values()) {
            assertThat(format.render(with(sillok -> sillok.report(run))))
                    .asString(UTF_8)
                    .as(format.name())
                    .doesNotContain("Tamsin");
        }
        assertThat(holding(ledger(), "Tamsin")).isEmpty();
        assertThat(verify().problems()).isEmpty();
    }

    @Test
    void aRunOfAnswersIsNotRecheckedAndAnyOtherHasNone() {
        Report claims = check(STORY);
        String run = check(AnswerGate.DEFAULT, row(SEVEN, SEVEN)).run();

        assertThatThrownBy(() -> with(sillok -> sillok.recheck(run)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("`sillok answers` again");
        assertThatThrownBy(() -> with(sillok -> sillok.answers().hold(claims, AnswerGate.DEFAULT)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("has no answers");
    }
}
