package dev.sillok.check.llm;

import static dev.sillok.check.llm.Attempt.tokens;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sillok.circuit.Call.Usage;
import java.util.List;

/** OpenAI's Responses API, with a strict schema, and nothing stored there. */
final class OpenAiRoute implements Route {
    private final Connection connection;
    private final Http http;

    OpenAiRoute(Connection connection) {
        String key = connection.requiredKey("OPENAI_API_KEY");
        this.connection = connection;
        this.http = Http.bearing(
                connection.baseUrl("OPENAI_BASE_URL", "https://api.openai.com/v1") + "/responses",
                connection.timeout(),
                key);
    }

    @Override
    public Attempt send(Prompt prompt) {
        ObjectNode request = connection
                .request("max_output_tokens")
                .put("store", false)
                .put("instructions", prompt.instructions())
                .put("input", prompt.input());
        request.withObject("/text/format").put("type", "json_schema").setAll(prompt.strictSchema());
        return http.exchange(request, OpenAiRoute::read);
    }

    private static Attempt read(JsonNode response) {
        var usage = new Usage(
                tokens(response.at("/usage/input_tokens")),
                tokens(response.at("/usage/output_tokens")),
                tokens(response.at("/usage/input_tokens_details/cached_tokens")),
                tokens(response.at("/usage/output_tokens_details/reasoning_tokens")));
        List<JsonNode> items = response.path("output")
                .valueStream()
                .filter(item -> !is(item, "reasoning"))
                .toList();
        // A model may say what it is about to do, in a message of its own, before it answers.
        List<JsonNode> parts = items.stream()
                .filter(item -> !item.path("phase").asText().equals("commentary"))
                .flatMap(item -> item.path("content").valueStream())
                .toList();
        String text = parts.stream()
                .map(part -> part.path(is(part, "refusal") ? "refusal" : "text").asText())
                .collect(joining());
        if (parts.stream().anyMatch(part -> is(part, "refusal"))
                || response.at("/incomplete_details/reason").asText().equals("content_filter")) {
            return Attempt.refused(text, usage);
        }
        String status = response.path("status").asText();
        if (status.equals("completed") && items.stream().allMatch(item -> is(item, "message"))) {
            return Attempt.answered(text, usage);
        }
        return status.equals("incomplete") ? Attempt.cutOff(text, usage) : Attempt.unfinished(usage);
    }

    private static boolean is(JsonNode item, String type) {
        return item.path("type").asText().equals(type);
    }
}
