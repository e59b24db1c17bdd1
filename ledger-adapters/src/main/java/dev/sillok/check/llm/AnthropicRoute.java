package dev.sillok.check.llm;

import static dev.sillok.check.llm.Attempt.tokens;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.anthropic.client.AnthropicClient;
import com.anthropic.client.okhttp.AnthropicOkHttpClient;
import com.anthropic.core.JsonValue;
import com.anthropic.core.LogLevel;
import com.anthropic.core.RequestOptions;
import com.anthropic.core.http.HttpClient;
import com.anthropic.core.http.HttpRequest;
import com.anthropic.core.http.HttpRequestBody;
import com.anthropic.core.http.HttpResponse;
import com.anthropic.core.http.Interceptor;
import com.anthropic.models.messages.JsonOutputFormat;
import com.anthropic.models.messages.MessageCreateParams;
import com.anthropic.models.messages.OutputConfig;
import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.circuit.Call.Usage;
import dev.sillok.input.fetch.RetryAfter;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Anthropic's Messages API, with the schema as the output's format. */
final class AnthropicRoute implements Route {
    private final Connection connection;
    private final Http http;
    private final AnthropicClient client;

    AnthropicRoute(Connection connection) {
        this.connection = connection;
        this.http = new Http(connection.timeout(), connection.requiredKey("ANTHROPIC_API_KEY"));
        this.client = AnthropicOkHttpClient.builder()
                .baseUrl(connection.baseUrl("ANTHROPIC_BASE_URL", "https://api.anthropic.com"))
                .apiKey(http.key())
                .timeout(connection.timeout())
                .putHeader("Connection", Http.CLOSE)
                .maxRetries(0)
                .logLevel(LogLevel.OFF)
                .openTelemetry(false)
                .addInterceptor(Interceptor.syncOnly(AnthropicRoute::once))
                .build();
    }

    private static HttpResponse once(HttpClient next, HttpRequest request, RequestOptions options) {
        HttpResponse response = next.execute(
                request.toBuilder()
                        .body(new OneShot(request.body().orElseThrow()))
                        .build(),
                options.toBuilder().followRedirects(false).build());
        if (response.statusCode() != 200) {
            try (response) {
                throw new Http.Unsuccessful(
                        response.statusCode(), response.headers().values(RetryAfter.HEADER), response.body());
            }
        }
        return response;
    }

    @Override
    @SuppressWarnings("MustBeClosedChecker") // Http closes the body, and with it the response.
    public Attempt send(Prompt prompt) {
        var schema = JsonOutputFormat.Schema.builder().additionalProperties(prompt.schemaAs(JsonValue::from));
        var format = JsonOutputFormat.builder().schema(schema.build());
        MessageCreateParams request = MessageCreateParams.builder()
                .model(connection.model())
                .maxTokens(connection.replyTokens())
                .system(prompt.instructions())
                .addUserMessage(prompt.input())
                .outputConfig(OutputConfig.builder().format(format.build()).build())
                .build();
        return http.exchange(
                () -> client.messages().withRawResponse().create(request).body(), AnthropicRoute::read);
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

    @Override
    public void close() {
        client.close();
    }

    /** Whatever the SDK is told, OkHttp sends a body that it can repeat again after a 503 with no delay. */
    private record OneShot(HttpRequestBody body) implements HttpRequestBody {
        @Override
        public boolean repeatable() {
            return false;
        }

        @Override
        public void writeTo(OutputStream out) {
            body.writeTo(out);
        }

        @Override
        public @Nullable String contentType() {
            return body.contentType();
        }

        @Override
        public long contentLength() {
            return body.contentLength();
        }

        @Override
        public void close() {
            body.close();
        }
    }
}
