package dev.sillok;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.sillok.gates.AnswerResult;
import dev.sillok.gates.AnswersReport;
import dev.sillok.record.AnswerGate;
import dev.sillok.replay.Replay;
import dev.sillok.report.ClaimResult;
import dev.sillok.run.AnswerRow;
import java.util.List;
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
}
