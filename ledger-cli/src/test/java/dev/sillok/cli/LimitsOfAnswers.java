package dev.sillok.cli;

import static dev.sillok.cli.LimitCase.limit;
import static dev.sillok.cli.LimitUser.CLAIM;
import static dev.sillok.cli.LimitUser.numbered;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.cli.LimitCase.Outcome;
import dev.sillok.report.output.JsonOutput;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** The limits of a set of answers. */
final class LimitsOfAnswers {
    static final List<LimitCase> CASES = List.of(
            limit("A file of answers", (user, most) -> user.refused("answers", user.huge("answers.jsonl"))),
            limit(
                    "Its rows",
                    (user, most) -> user.refused(
                            "answers", user.write("answers.jsonl", row(CLAIM, 1).repeat(most + 1)))),
            limit(
                    "The columns of its CSV or workbook",
                    (user, most) ->
                            user.refused("answers", user.write("answers.csv", numbered(most, "c#,") + "answer\n"))),
            limit("A question or an answer", (user, most) -> rejected(user, row("a".repeat(most + 1), 1))),
            limit("The contexts of an answer", (user, most) -> rejected(user, row(CLAIM, most + 1))),
            limit(
                    "Its claims, citations and skipped passages",
                    (user, most) -> rejected(user, row("It froze [1].\n".repeat(most / 2 + 1), 1))));

    private LimitsOfAnswers() {}

    private static String row(String answer, int contexts) {
        return JsonOutput.line(
                Map.of("question", "", "contexts", Collections.nCopies(contexts, CLAIM), "answer", answer));
    }

    /** The row must cost no other. */
    private static Outcome rejected(LimitUser user, String row) throws IOException {
        Shell.Result result = user.shell.pipe(row + row(CLAIM, 1), "answers", "-", "--format", "json");
        assertThat(result.exit()).as(result.err()).isEqualTo(3);
        assertThat(result.json().at("/answers/1/passed").asBoolean()).isTrue();
        return new Outcome(
                result.json().at("/answers/0/outcome").asText(),
                result.json().at("/answers/0/rejected").asText());
    }
}
