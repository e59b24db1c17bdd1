package dev.sillok;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.evaluation.score.AnswerScore;
import dev.sillok.evaluation.score.Bootstrap;
import dev.sillok.input.evaluation.GoldFile;
import dev.sillok.ledger.Refusal;
import dev.sillok.record.AnswerGate;
import dev.sillok.run.AnswerRow;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnswerScoreTest extends Desk {
    private static final String CARTS = "Carts cross the bridge at dawn.";

    private AnswerScore score(String gold, String... answers) {
        List<AnswerRow> rows = Stream.of(answers)
                .map(answer -> AnswerRow.of("", List.of(ARCHES.text() + " " + CARTS), answer))
                .toList();
        return (AnswerScore) with(sillok -> sillok.evaluation()
                .score(
                        GoldFile.read(Path.of("-"), new ByteArrayInputStream(gold.getBytes(UTF_8))),
                        sillok.answers()
                                .check(rows, AnswerGate.failingOn("contradicted"))
                                .run(),
                        Bootstrap.USUAL));
    }

    private static List<Object> figures(AnswerScore.Level level) {
        return Stream.<Object>of(
                        level.count(),
                        level.marked(),
                        level.flagged(),
                        level.precision().value(),
                        level.recall().value(),
                        level.f1().value(),
                        level.balancedAccuracy().value())
                .toList();
    }

    @Test
    void sentencesAndAnswersAreCountedUnderTheStrictestGate() {
        AnswerScore score = score(
                """
                {"id": "1", "group": "g", "model": "m", "spans": [{"start": 39, "end": 44, "kind": "baseless", "evident": true}]}
                {"id": "2", "group": "g", "spans": [{"start": 0, "end": 5}]}
                {"id": "3", "group": "h", "spans": []}
                {"id": "4", "group": "h", "spans": []}
                {"id": "5", "spans": []}
                {"id": "6", "spans": []}
                """,
                ARCHES.text() + " " + GHOST.text(),
                CARTS,
                ARCHES.text().replace("seven", "nine"),
                ARCHES.text() + " " + CARTS + "\n\n---",
                CARTS + "\n" + ARCHES.text(),
                CARTS + " " + ARCHES.text());

        assertThat(figures(score.bySentence())).containsExactly(10L, 2L, 2L, 0.5, 0.5, 0.5, (0.5 + 7 / 8.0) / 2);
        assertThat(figures(score.byAnswer())).containsExactly(6L, 2L, 2L, 0.5, 0.5, 0.5, 0.625);
        assertThat(score.cleanPassed().value()).isEqualTo(0.75);
        assertThat(score.cleanDisputed().value()).isEqualTo(0.25);
        assertThat(score.byWord().marked()).isEqualTo(2);
        assertThat(score.byWord().recall().value()).isEqualTo(0.5);
        assertThat(score.doubtEce().value()).isStrictlyBetween(0.0, 0.5);
        assertThat(score.text()).contains("by word", "by sentence", "by answer", "balanced_accuracy");
    }

    @Test
    void aSentenceEndsAtALineOrAStopButNotAtAnInitialATitleOrAnItemsNumber() {
        String answer = "🌾 Dr. Quill met J. Marrow at 3.5 km. “It froze.” Then\n1. It thawed\n2. Mr. Ash came!";

        assertThat(score("{\"id\": 1, \"spans\": []}", answer).bySentence().count())
                .isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"id": 3, "spans": []}                                                  | the run has no answer "3"
            {"id": 1, "spans": []}                                                  | the gold has no answer "2"
            {"id": 1, "spans": []} {"id": 1, "spans": []}                           | "1"
            {"id": 1, "spans": [{"start": 0, "end": 99}]} {"id": 2, "spans": []}    | past the end of answer "1"
            {"id": 1, "spans": [{"start": 5, "end": 4}]}                            | end
            {"id": 1, "spans": []} {"id": 2, "label": "supported"}                  | spans
            """)
    void goldThatIsNotTheRunsIsRefused(String gold, String why) {
        assertThatThrownBy(() -> score(gold, CARTS, CARTS))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(why);
    }
}
