package dev.sillok.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.Settings;
import dev.sillok.ledger.Role;
import dev.sillok.server.TestServer.Reply;
import dev.sillok.server.config.ServerOptions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The answers are fictional. */
class AnswerRoutesTest extends Served {
    private static final String GOOD = row("The mill grinds barley.");
    private static final String HALF = row("The mill grinds barley. The mill has a cinema.");

    @Override
    void configure(Settings settings, ServerOptions options) {
        options.queue(3).maxMegabytes(1);
    }

    private static String row(String answer) {
        return """
                {"question": "What is known?", "contexts": ["The weir is old.", "The mill grinds barley."], "answer": "%s"}""".formatted(answer);
    }

    private static String with(String field, String row) {
        return "{" + field + ", " + row.substring(1);
    }

    private Reply answer(String json, String... headers) {
        return server.post(Role.SUBJECT, "/api/answer", json, headers);
    }

    private JsonNode results(String query) {
        return server.get(Role.SUBJECT, "/api/runs/latest/answers" + query).json();
    }

    @Test
    void oneRequestGivesAnAnswersResultAndRecordsIt() {
        Reply reply = answer(HALF);

        assertThat(reply.status()).isEqualTo(200);
        assertThat(Stream.of("/state", "/passed", "/score", "/reasons/0", "/claims/0/evidence/0/quote")
                        .map(reply::at))
                .containsExactly(
                        "finished", "false", "0.5", "unresolved: The mill has a cinema.", "The mill grinds barley.");
        assertThat(reply.header("Location")).isEqualTo("/api/runs/" + reply.at("/run"));
        assertSound(reply.at("/run"));
        assertThat(answer(GOOD).at("/passed")).isEqualTo("true");
        assertThat(answer(with("\"fail_on\": [\"contradicted\"]", HALF)).at("/passed"))
                .isEqualTo("true");
    }

    @Test
    void anAnswerIsCheckedWhileLongRunsHoldEveryThreadAndPlace() {
        server.judge.holds = question -> question.statement().startsWith("Ferry");
        List<String> held = List.of(
                holdRun(claims(60)),
                holdRun(claims(61)),
                server.post(Role.SUBJECT, "/api/runs", claims(2)).at("/run"));
        assertProblem(server.post(Role.SUBJECT, "/api/answers", "{\"answers\": [" + GOOD + "]}"), 429, "");
        assertThat(server.judge.askedFirst).hasValue(0);

        assertThat(answer(GOOD).at("/passed")).isEqualTo("true");

        assertThat(server.judge.askedFirst).hasPositiveValue();
        assertThat(held.stream()
                        .map(run -> server.get(Role.SUBJECT, "/api/runs/" + run).at("/state")))
                .containsExactly("running", "running", "queued");
    }

    @Test
    void anAnswerThatIsNotCheckedInTimeHasNotPassedAndItsKeyGivesItLater() {
        server.judge.hold();
        Reply early = server.post(Role.SUBJECT, "/api/answer?wait=0", GOOD, "Idempotency-Key", "k");
        assertThat(early.status()).isEqualTo(202);
        assertThat(early.at("/passed")).isEqualTo("false");
        assertProblem(server.get(Role.SUBJECT, "/api/runs/latest/answers"), 409, "run");

        server.restart();

        Reply later = answer(GOOD, "Idempotency-Key", "k");
        assertThat(List.of(later.at("/run"), later.at("/passed"))).containsExactly(early.at("/run"), "true");
        assertProblem(answer(HALF, "Idempotency-Key", "k"), 422, "Idempotency-Key");
    }

    @Test
    void answersHaveALimitOfTheirOwnAndLeaveRunsTheirPlaces() {
        server.judge.hold();
        assertThat(Stream.generate(() -> server.post(Role.SUBJECT, "/api/answer?wait=0", GOOD)
                                .status())
                        .limit(4))
                .containsExactly(202, 202, 202, 429);
        assertThat(server.post(Role.SUBJECT, "/api/runs", TestServer.CHECK).status())
                .isEqualTo(202);
        assertProblem(server.post(server.enrol("other"), "/api/answer", row("x".repeat(1_000_000))), 413, "");
    }

    @Test
    void anAbstentionPassesIfAskedAndSkippedReasoningIsToldOf() {
        assertThat(answer(with("\"abstentions\": \"passed\"", row("The context does not say.")))
                        .at("/passed"))
                .isEqualTo("true");
        assertThat(answer(row("<think>Oats?</think> The mill grinds barley.")).at("/note"))
                .contains("reasoning");
    }

    @Test
    void aCancelledAnswerDoesNotPass() {
        server.judge.hold();
        server.post(
                Role.SUBJECT, "/api/answer?wait=0", row("The mill grinds barley. ".repeat(20)), "Idempotency-Key", "k");
        await().until(() -> server.judge.asked.get() > 0);
        server.post(Role.SUBJECT, "/api/runs/latest/cancel", "");
        server.judge.release();

        Reply reply = answer(row("The mill grinds barley. ".repeat(20)), "Idempotency-Key", "k");

        assertThat(Stream.of("/state", "/passed", "/outcome").map(reply::at))
                .containsExactly("cancelled", "false", "not_checked");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"contexts": [], "answer": "The mill grinds barley."} | not_checked
            {"contexts": "The mill grinds barley.", "answer": ""} | empty
            {"contexts": "The mill grinds barley.", "answer": "The context does not say."} | abstained
            """)
    void whatWasNotCheckedNeverPasses(String body, String outcome) {
        Reply reply = answer(with("\"fail_on\": \"contradicted\"", body));

        assertThat(List.of(reply.at("/passed"), reply.at("/outcome"))).containsExactly("false", outcome);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            answer  | {"contexts": ["A."]}                                                | 400 | answer
            answer  | {"answer": "A."}                                                    | 400 | contexts
            answer  | {"contexts": ["A."], "answer": ["A."]}                              | 400 | answer
            answer  | {"contexts": [7], "answer": "A."}                                   | 422 | contexts
            answer  | {"contexts": ["A."], "answer": "A\\u0000."}                         | 422 | answer
            answer  | {"contexts": ["A."], "answer": "A.", "fail_on": "wrong"}            | 400 | fail_on
            answer  | {"contexts": ["A."], "answer": "A.", "min_passed": 1}               | 400 | min_passed
            answer  | {"contexts": ["A."], "answer": "A.", "subject": "reviewer"}         | 403 | subject
            answers | {"answers": []}                                                     | 400 | answers
            answers | {"answers": [{"contexts": ["A."], "reply": "A."}]}                  | 422 | answers
            answers | {"answers": "/etc/hostname"}                                        | 422 | answers
            answers | {"answers": [{"contexts": [], "answer": "A."}], "min_passed": 95}   | 400 | min_passed
            answers | {"answers": [{"contexts": [], "answer": "A."}], "abstentions": "x"} | 400 | abstentions
            """)
    void badInputNamesItsFieldAndRecordsNothing(String route, String body, int status, String field) {
        long entries = server.sillok().audit().size();

        Reply reply = server.post(Role.SUBJECT, "/api/" + route, body);

        assertProblem(reply, status, field);
        assertThat(reply.at("/detail")).doesNotContain("--");
        assertThat(server.sillok().audit().size()).isEqualTo(entries);
    }

    @Test
    void aSetIsOneRunWhoseGateCanBeAskedAgainAndWaived() {
        String body = "{\"answers\": [%s, %s], \"min_passed\": 0.5}".formatted(GOOD, HALF);
        Reply reply = server.post(Role.SUBJECT, "/api/answers?wait=60", body);

        assertThat(reply.at("/state")).isEqualTo("finished");
        assertThat(results("").get("passed").asBoolean()).isTrue();
        assertThat(results("").get("answers"))
                .isEqualTo(server.get(Role.SUBJECT, "/api/runs/latest/report")
                        .json()
                        .get("answers"));
        assertThat(results("?min_passed=0.9").get("passed").asBoolean()).isFalse();
        server.post(Role.REVIEWER, "/api/runs/latest/waivers", "{\"ids\": [\"2.c2\"], \"reason\": \"Seen.\"}");
        assertThat(results("?min_passed=0.9").get("passed").asBoolean()).isTrue();
        assertSound(reply.at("/run"));

        server.check(TestServer.CHECK);
        assertProblem(server.get(Role.SUBJECT, "/api/runs/latest/answers"), 422, "run");
    }

    @Test
    void anUploadedTableHasNamedColumnsAndABadRowCostsNoOtherButFailsTheSet() {
        String table = "said,found\nThe mill grinds barley.,['The mill grinds barley.']\nThe weir is old.,\n";

        server.send(form(
                Role.SUBJECT,
                "/api/answers?wait=60",
                Part.text("answers", "results.csv", table),
                Part.text("answer_column", null, "said"),
                Part.text("contexts_column", null, "found"),
                Part.text("min_passed", null, "0.5")));

        assertThat(results("").get("answers").findValuesAsText("outcome")).containsExactly("passed", "rejected");
        assertThat(results("").get("passed").asBoolean()).isFalse();
    }
}
