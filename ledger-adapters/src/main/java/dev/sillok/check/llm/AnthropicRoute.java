package dev.sillok.check.llm;

import static dev.sillok.check.llm.Attempt.tokens;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sillok.circuit.Call.Usage;
import java.util.Map;

/** Anthropic's Messages API, with the schema as the output's format. */
final class AnthropicRoute implements Route {
    private final Connection connection;
    private final Http http;

    AnthropicRoute(Connection connection) {
        String key = connection.requiredKey("ANTHROPIC_API_KEY");
        this.connection = connection;
        this.http = new Http(
                connection.baseUrl("ANTHROPIC_BASE_URL", "https://api.anthropic.com") + "/v1/messages",
                connection.timeout(),
                key,
                Map.of("Authorization", "Bearer " + key, "Anthropic-Version", "2026-10-21"));
    }

    @Override
    public Attempt send(Prompt prompt) {
        ObjectNode request = connection.request("max_tokens").put("system", prompt.instructions());
        request.putArray("messages").addObject().put("role", "user").put("content", prompt.input());
        request.withObject("/output_config/format").put("type", "json_schema").set("schema", prompt.schema());
        return http.exchange(request, AnthropicRoute::read);
    }

    private static Attempt read(JsonNode message) {
        String text = message.path("content")
                .valueStream()
                .filter(block -> block.path("type").asText().equals("text"))
                .map(block -> block.path("text").asText())
                .collect(joining());
        Usage usage = usage(message.path("usage"));
        return switch (message.path("stop_reason").asText()) {
            case "end_turn" -> Attempt.answered(text, usage);
            case "refusal" -> Attempt.refused(text, usage);
            case "max_tokens", "model_context_window_exceeded" -> Attempt.cutOff(text, usage);
            default -> Attempt.unfinished(usage);
        };
    }

    /** This API counts cached input apart from the rest, and the others count it within. */
    private static Usage usage(JsonNode usage) {
        Integer fresh = tokens(usage.path("input_tokens"));
        Integer read = tokens(usage.path("cache_read_input_tokens"));
        Integer written = tokens(usage.path("cache_creation_input_tokens"));
        return new Usage(
                fresh == null ? null : fresh + requireNonNullElse(read, 0) + requireNonNullElse(written, 0),
                tokens(usage.path("output_tokens")),
                read,
                tokens(usage.at("/output_tokens_details/thinking_tokens")));
    }
}
