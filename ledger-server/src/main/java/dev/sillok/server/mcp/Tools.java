package dev.sillok.server.mcp;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sillok.report.output.JsonOutput;
import dev.sillok.report.views.RunSummary;
import dev.sillok.server.config.Descriptions;
import dev.sillok.server.request.Fields;
import dev.sillok.server.request.Problem;
import dev.sillok.server.runs.Caller;
import dev.sillok.server.runs.Job;
import dev.sillok.server.runs.OneAnswer;
import dev.sillok.server.runs.RunStatus;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.Tool;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What an agent can do, as the subject of its checks. No tool waives, merges, redacts or chooses a judge. */
final class Tools {
    static final String NAME = "sillok";

    private static final JsonNode DESCRIPTION = Descriptions.read("mcp.yaml");
    private static final String KEY = "idempotency_key";
    private static final String WAIT = "wait_seconds";

    /** Under the minute after which clients commonly give up on a call. */
    private static final int LONGEST_WAIT = 45;

    private static final int USUAL_WAIT = 20;
    private static final int FINDINGS_OF_ONE = 10;

    /** @param next what the agent might do now */
    private record Progress(
            String run,
            RunStatus.State state,
            int claims,
            int done,
            @Nullable Map<String, Integer> verdicts,
            @Nullable String error,
            List<String> notices,
            String next) {}

    private Tools() {}

    static String instructions() {
        return DESCRIPTION.get("instructions").asText();
    }

    static List<Tool> all() {
        return DESCRIPTION
                .get("tools")
                .valueStream()
                .map(tool -> Fields.JSON.convertValue(tool, Tool.class))
                .toList();
    }

    /** A refusal is a result and not a protocol error, so that the agent reads it and can put its call right. */
    static CallToolResult call(Supplier<Caller> caller, CallToolRequest request, Consumer<String> log) {
        try {
            ObjectNode arguments = Fields.JSON.valueToTree(requireNonNullElse(request.arguments(), Map.of()));
            JsonNode result = JsonOutput.tree(run(caller.get(), request.name(), new Fields(arguments, true)));
            return CallToolResult.builder()
                    .addTextContent(JsonOutput.line(result).strip())
                    .structuredContent(result)
                    .isError(false)
                    .build();
        } catch (RuntimeException e) {
            return CallToolResult.builder()
                    .addTextContent(Problem.of(e, log).text())
                    .isError(true)
                    .build();
        }
    }

    private static Object run(Caller caller, String tool, Fields fields) {
        return switch (tool) {
            case "start_check" ->
                start(caller, fields.only("report", "claims", "sources", "as_of", KEY, WAIT), Job.CHECK);
            case "start_answers" ->
                start(caller, fields.only("answers", "fail_on", "min_passed", "abstentions", KEY, WAIT), Job.ANSWERS);
            case "check_answer" ->
                answer(caller, fields.only("question", "contexts", "answer", "fail_on", "abstentions", KEY, WAIT));
            case "list_answers" ->
                AnswersPage.of(
                        caller.answers(
                                fields.only("run", "cursor", "limit", "include_passed")
                                        .required("run"),
                                fields),
                        fields);
            case "get_check" -> progress(caller.status(fields.only("run", WAIT).required("run"), wait(fields)));
            case "cancel_check" -> progress(caller.cancel(fields.only("run").required("run")));
            case "list_findings" -> FindingsPage.of(caller, fields.only("run", "cursor", "limit", "include_supported"));
            case "respond" ->
                Map.of(
                        "run",
                        caller.respond(fields.only("run", "claim", "text").required("run"), fields),
                        "recorded",
                        true);
            default -> throw new IllegalStateException("the tool " + tool + " is described and not made");
        };
    }

    private static Progress start(Caller caller, Fields fields, Job job) {
        Duration wait = wait(fields);
        Caller.Accepted accepted =
                caller.submit(KEY, fields.text(KEY).orElse(null), () -> fields.without(KEY, WAIT), job);
        return progress(caller.status(accepted.status().summary().run(), wait));
    }

    private static JsonNode answer(Caller caller, Fields fields) {
        OneAnswer one =
                caller.answer(KEY, fields.text(KEY).orElse(null), () -> fields.without(KEY, WAIT), wait(fields));
        ObjectNode reply = one.json(result -> AnswersPage.Row.of(result, FINDINGS_OF_ONE));
        return one.report() == null
                ? reply.put("next", progress(one.status()).next())
                : reply.put("notice", FindingsPage.NOTICE);
    }

    private static Duration wait(Fields fields) {
        return Duration.ofSeconds(fields.number(WAIT, 0, LONGEST_WAIT, USUAL_WAIT));
    }

    private static Progress progress(RunStatus status) {
        RunSummary run = status.summary();
        String next = switch (status.state()) {
            case QUEUED, RUNNING, OPEN -> "Call get_check again. Verdicts are shown once the check is over.";
            case FAILED -> "Nothing passed. Tell the user of the error.";
            case CANCELLED -> "The claims that were still open were not checked. list_findings shows which.";
            case FINISHED ->
                "Call list_findings, or list_answers for answers, which says whether the check passed. These counts do not.";
        };
        return new Progress(
                run.run(),
                status.state(),
                run.claims(),
                run.done(),
                run.verdicts(),
                status.error(),
                status.notices(),
                next);
    }
}
