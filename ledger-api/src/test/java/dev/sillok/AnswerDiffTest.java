package dev.sillok;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.diff.AnswerChanges;
import dev.sillok.diff.Diff;
import dev.sillok.format.Format;
import dev.sillok.record.AnswerGate;
import dev.sillok.run.AnswerRow;
import java.util.List;
import org.junit.jupiter.api.Test;

class AnswerDiffTest extends Desk {
    private static final AnswerRow RIGHT = row("The bridge?", ARCHES.text());
    private static final AnswerRow WRONG = row("The bridge?", GHOST.text());

    private static AnswerRow row(String question, String answer) {
        return AnswerRow.of(question, List.of(BRIDGE.text(), MILL.text()), answer);
    }

    private Diff diff(List<AnswerRow> before, List<AnswerRow> after) {
        return with(sillok -> sillok.diff(
                sillok.answers()
                        .check(before, AnswerGate.failingOn("contradicted"))
                        .run(),
                sillok.answers().check(after, AnswerGate.DEFAULT).run()));
    }

    private static List<String> ids(List<AnswerChanges.Changed> changes) {
        return changes.stream()
                .map(change -> change.before().id() + ">" + change.after().id())
                .toList();
    }

    @Test
    void rowsAreMatchedByIdAndNamedIfTheyFailOrScoreLess() {
        AnswerRow half = row("The bridge?", ARCHES.text() + " " + GHOST.text());

        Diff diff = diff(
                List.of(RIGHT.named("a"), half.named("b"), WRONG.named("c"), WRONG.named("same"), RIGHT.named("gone")),
                List.of(
                        WRONG.named("same"),
                        RIGHT.named("c"),
                        WRONG.named("b"),
                        half.named("a"),
                        row("The pond?", POND.text()).named("new")));

        AnswerChanges answers = requireNonNull(diff.answers());
        assertThat(ids(answers.worse())).containsExactly("b>b", "a>a");
        assertThat(ids(answers.better())).containsExactly("c>c");
        assertThat(diff.render(Format.TEXT))
                .asString(UTF_8)
                .containsSubsequence(
                        "Answers that got worse",
                        "a (line 4), failed with a score of 0.50",
                        "before: passed",
                        GHOST.text(),
                        "Answers added",
                        "new",
                        "Answers removed",
                        "gone",
                        "2 worse, 1 better, 1 added, 1 removed");
        assertThat(diff.render(Format.JSON))
                .asString(UTF_8)
                .containsSubsequence("\"worse\"", "\"id\": \"b\"", "\"score\": 0.5");
    }

    @Test
    void rowsWithNoIdAreMatchedByTheirQuestionThoughTheyMoveAndTheirContextsChange() {
        AnswerRow pond = row("The pond?", POND.text());

        Diff diff = diff(
                List.of(RIGHT, pond),
                List.of(row("The weir?", ""), pond, AnswerRow.of("The bridge?", List.of(MILL.text()), ARCHES.text())));

        AnswerChanges answers = requireNonNull(diff.answers());
        assertThat(ids(answers.worse())).containsExactly("1>3");
        assertThat(answers.added()).containsExactly("1");
        assertThat(answers.removed()).isEmpty();
    }

    @Test
    void anAbstentionStandsBetweenAPassAndAFailure() {
        AnswerRow unsure = row("The bridge?", "The context does not say.");

        AnswerChanges answers = requireNonNull(
                diff(List.of(RIGHT.named("a"), WRONG.named("b")), List.of(unsure.named("a"), unsure.named("b")))
                        .answers());

        assertThat(ids(answers.worse())).containsExactly("a>a");
        assertThat(ids(answers.better())).containsExactly("b>b");
    }

    @Test
    void neitherAnotherGateNorAnotherOrderIsADifference() {
        assertThat(diff(List.of(RIGHT, WRONG), List.of(WRONG, RIGHT)).differs()).isFalse();
    }
}
