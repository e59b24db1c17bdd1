package dev.sillok.check.llm;

import static dev.sillok.check.llm.Attempt.tokens;

import com.fasterxml.jackson.databind.JsonNode;
import com.openai.client.OpenAIClient;
import com.openai.core.JsonValue;
import com.openai.models.ResponseFormatJsonSchema;
import com.openai.models.ResponseFormatJsonSchema.JsonSchema;
import com.openai.models.chat.completions.ChatCompletionCreateParams;
import dev.sillok.circuit.Call.Usage;
import dev.sillok.ledger.Refusal;

/** Chat Completions, on a server that the user names. */
final class CompatibleRoute implements Route {
    private static final String OLD_LIMIT = "max_tokens";

    private final Connection connection;
    private final Http http;
    private final OpenAIClient client;

    /** Most servers know only the older name, and OpenAI's reasoning models only the newer. */
    private volatile String limit = OLD_LIMIT;

    CompatibleRoute(Connection connection) {
        if (connection.server() == null) {
            throw new Refusal(
                    "give --base-url again: this run used an OpenAI-compatible server, and the ledger keeps no address");
        }
        this.connection = connection;
        this.http = new Http(
                connection.timeout(), connection.key(Connection.SERVER_KEY).orElse(""));
        this.client = OpenAiSdk.client(Connection.checkedUrl("--base-url", connection.server()), http);
    }

    @Override
    public Attempt send(Prompt prompt) {
        String tried = limit;
        Attempt attempt = send(prompt, tried);
        if (tried.equals(OLD_LIMIT) && attempt.why().equals(Attempt.RENAMED_LIMIT)) {
            limit = "max_completion_tokens";
            return attempt.retriedAfter("0");
        }
        return attempt;
    }

    @SuppressWarnings("MustBeClosedChecker") // Http closes the body, and with it the response.
    private Attempt send(Prompt prompt, String limitName) {
        var schema = JsonSchema.Schema.builder().additionalProperties(prompt.schemaAs(JsonValue::from));
        var format = JsonSchema.builder().name("reply").strict(true).schema(schema.build());
        ChatCompletionCreateParams request = ChatCompletionCreateParams.builder()
                .model(connection.model())
                .putAdditionalBodyProperty(limitName, JsonValue.from(connection.replyTokens()))
                .addSystemMessage(prompt.instructions())
                .addUserMessage(prompt.input())
                .responseFormat(ResponseFormatJsonSchema.builder()
                        .jsonSchema(format.build())
                        .build())
                .build();
        return http.exchange(
                () -> client.chat()
                        .completions()
                        .withRawResponse()
                        .create(request)
                        .body(),
                CompatibleRoute::read);
    }

    private static Attempt read(JsonNode completion) {
        var usage = new Usage(
                tokens(completion.at("/usage/prompt_tokens")),
                tokens(completion.at("/usage/completion_tokens")),
                tokens(completion.at("/usage/prompt_tokens_details/cached_tokens")),
                tokens(completion.at("/usage/completion_tokens_details/reasoning_tokens")));
        JsonNode choice = completion.at("/choices/0");
        String refusal = choice.at("/message/refusal").asText("");
        if (!refusal.isEmpty()) {
            return Attempt.refused(refusal, usage);
        }
        String text = choice.at("/message/content").asText("");
        return switch (choice.path("finish_reason").asText()) {
            case "stop" -> Attempt.answered(text, usage);
            case "content_filter" -> Attempt.refused(text, usage);
            case "length" -> Attempt.cutOff(text, usage);
            default -> Attempt.unfinished(usage);
        };
    }

    @Override
    public void close() {
        client.close();
    }
}
