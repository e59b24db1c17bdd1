package dev.sillok.check.llm;

import static dev.sillok.check.llm.Attempt.tokens;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.openai.client.OpenAIClient;
import com.openai.core.JsonValue;
import com.openai.models.responses.ResponseCreateParams;
import com.openai.models.responses.ResponseFormatTextJsonSchemaConfig;
import com.openai.models.responses.ResponseTextConfig;
import dev.sillok.circuit.Call.Usage;
import java.util.List;

/** OpenAI's Responses API, with a strict schema, and nothing stored there. */
final class OpenAiRoute implements Route {
    private final Connection connection;
    private final Http http;
    private final OpenAIClient client;

    OpenAiRoute(Connection connection) {
        this.connection = connection;
        this.http = new Http(connection.timeout(), connection.requiredKey("OPENAI_API_KEY"));
        this.client = OpenAiSdk.client(connection.baseUrl("OPENAI_BASE_URL", "https://api.openai.com/v1"), http);
    }

    @Override
    @SuppressWarnings("MustBeClosedChecker") // Http closes the body, and with it the response.
    public Attempt send(Prompt prompt) {
        var schema = ResponseFormatTextJsonSchemaConfig.Schema.builder()
                .additionalProperties(prompt.schemaAs(JsonValue::from));
        var format = ResponseFormatTextJsonSchemaConfig.builder()
                .name("reply")
                .strict(true)
                .schema(schema.build());
        ResponseCreateParams request = ResponseCreateParams.builder()
                .model(connection.model())
                .maxOutputTokens(connection.replyTokens())
                .store(false)
                .instructions(prompt.instructions())
                .input(prompt.input())
                .text(ResponseTextConfig.builder().format(format.build()).build())
                .build();
        return http.exchange(
                () -> client.responses().withRawResponse().create(request).body(), OpenAiRoute::read);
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

    @Override
    public void close() {
        client.close();
    }
}
