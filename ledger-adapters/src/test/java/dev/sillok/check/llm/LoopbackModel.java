package dev.sillok.check.llm;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Plays a model behind Anthropic's Messages API, OpenAI's Responses API and Chat Completions, in the shapes that their
 * makers document. A test queues replies with {@link #then}, or gives a rule for all of them with {@link #always}.
 */
public final class LoopbackModel implements AutoCloseable {
    public static final String KEY = "sk-fictional-0123456789abcdef";
    private static final ObjectMapper JSON = new ObjectMapper();

    public record Request(String path, Headers headers, JsonNode body) {
        /** The data that the model was given. */
        public JsonNode input() {
            JsonNode messages = body.path("messages");
            return json((body.has("input")
                            ? body.get("input")
                            : messages.get(messages.size() - 1).get("content"))
                    .asText());
        }
    }

    public interface Reply {
        void send(Request request, HttpExchange exchange) throws IOException, InterruptedException;
    }

    private enum Ending {
        WHOLE,
        REFUSED,
        CUT_OFF
    }

    public final List<Request> requests = new CopyOnWriteArrayList<>();
    private final Queue<Reply> queued = new ConcurrentLinkedQueue<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;
    private volatile Function<Request, Reply> rule = request -> status(418);

    public LoopbackModel() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(threads);
        server.createContext("/", this::serve);
        server.start();
    }

    public LoopbackModel then(Reply... replies) {
        queued.addAll(List.of(replies));
        return this;
    }

    /** For every request that finds the queue empty. */
    public LoopbackModel always(Function<Request, Reply> answering) {
        rule = answering;
        return this;
    }

    /** What {@code --base-url} takes. */
    public String url() {
        return root() + "/v1";
    }

    private String root() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** Points both vendors' routes here. */
    public Map<String, String> environment() {
        return Map.of(
                "ANTHROPIC_BASE_URL",
                root(),
                "ANTHROPIC_API_KEY",
                KEY,
                "OPENAI_BASE_URL",
                url(),
                "OPENAI_API_KEY",
                KEY);
    }

    /** With 120 tokens in, of which 20 cached, and 30 out, of which 10 reasoning. */
    public static Reply says(String text) {
        return (request, exchange) ->
                write(exchange, 200, body(request, text, Ending.WHOLE).toString());
    }

    public static Reply saysWithoutUsage(String text) {
        return (request, exchange) -> write(
                exchange,
                200,
                body(request, text, Ending.WHOLE).without("usage").toString());
    }

    public static Reply refuses() {
        return (request, exchange) -> write(
                exchange, 200, body(request, "I cannot help.", Ending.REFUSED).toString());
    }

    public static Reply cutOff(String text) {
        return (request, exchange) ->
                write(exchange, 200, body(request, text, Ending.CUT_OFF).toString());
    }

    /** An error whose body repeats the key, as real ones do. Headers come as name, value, name, value. */
    public static Reply status(int status, String... headers) {
        return (request, exchange) -> {
            for (int i = 0; i < headers.length; i += 2) {
                exchange.getResponseHeaders().add(headers[i], headers[i + 1]);
            }
            write(exchange, status, "{\"type\":\"error\",\"error\":{\"message\":\"Incorrect API key: " + KEY + "\"}}");
        };
    }

    public static Reply error(int status, String message) {
        return (request, exchange) ->
                write(exchange, status, "{\"error\":{\"message\":\"" + message + " (" + KEY + ")\"}}");
    }

    public static Reply raw(String body) {
        return (request, exchange) -> write(exchange, 200, body);
    }

    /** Until the server is closed. */
    public static Reply hangs() {
        return (request, exchange) -> new CountDownLatch(1).await();
    }

    /** A judge's reply, from a stance for each statement and passage. It quotes the passage's first 40 characters. */
    public static Reply judges(Request request, BiFunction<String, String, String> stanceOf) {
        ObjectNode reply = JSON.createObjectNode();
        var answers = reply.putArray("answers");
        for (JsonNode question : request.input().get("questions")) {
            String passage = question.get("passage").asText();
            String stance = stanceOf.apply(question.get("statement").asText(), passage);
            var quotes = answers.addObject()
                    .put("question", question.get("question").asInt())
                    .put("stance", stance)
                    .putArray("quotes");
            if (!stance.equals("neutral")) {
                quotes.add(passage.substring(0, Math.min(40, passage.length())));
            }
        }
        return says(reply.toString());
    }

    private static ObjectNode body(Request request, String text, Ending ending) {
        var quoted = new TextNode(text);
        return (ObjectNode) json(
                switch (request.path()) {
                    case "/v1/messages" -> message(quoted, ending);
                    case "/v1/responses" -> response(quoted, ending);
                    case "/v1/chat/completions" -> completion(quoted, ending);
                    default -> throw new IllegalArgumentException(request.path());
                });
    }

    private static String message(JsonNode text, Ending ending) {
        return """
                {"id": "msg_1", "type": "message", "role": "assistant", "model": "m",
                 "content": [{"type": "thinking", "thinking": "Hm.", "signature": "c2ln"}, {"type": "text", "text": %s}],
                 "stop_reason": "%s", "stop_sequence": null,
                 "usage": {"input_tokens": 100, "cache_read_input_tokens": 20, "cache_creation_input_tokens": 0,
                           "output_tokens": 30, "output_tokens_details": {"thinking_tokens": 10}}}""".formatted(text, List.of("end_turn", "refusal", "max_tokens").get(ending.ordinal()));
    }

    private static String response(JsonNode text, Ending ending) {
        return """
                {"id": "resp_1", "object": "response", "created_at": 1, "model": "m", "error": null, "status": %s,
                 "output": [{"id": "rs_1", "type": "reasoning", "summary": []},
                            {"id": "msg_1", "type": "message", "role": "assistant", "content": [{"type": %s: %s}]}],
                 "usage": {"input_tokens": 120, "input_tokens_details": {"cached_tokens": 20}, "output_tokens": 30,
                           "output_tokens_details": {"reasoning_tokens": 10}, "total_tokens": 150}}""".formatted(
                        ending == Ending.CUT_OFF
                                ? "\"incomplete\", \"incomplete_details\": {\"reason\": \"max_output_tokens\"}"
                                : "\"completed\", \"incomplete_details\": null",
                        ending == Ending.REFUSED ? "\"refusal\", \"refusal\"" : "\"output_text\", \"text\"",
                        text);
    }

    private static String completion(JsonNode text, Ending ending) {
        boolean refused = ending == Ending.REFUSED;
        return """
                {"id": "chatcmpl-1", "object": "chat.completion", "created": 1, "model": "m",
                 "choices": [{"index": 0, "message": {"role": "assistant", "content": %s, "refusal": %s},
                              "finish_reason": "%s"}],
                 "usage": {"prompt_tokens": 120, "prompt_tokens_details": {"cached_tokens": 20}, "completion_tokens": 30,
                           "completion_tokens_details": {"reasoning_tokens": 10}, "total_tokens": 150}}""".formatted(
                        refused ? null : text, refused ? text : null, ending == Ending.CUT_OFF ? "length" : "stop");
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            var request = new Request(
                    exchange.getRequestURI().getPath(),
                    exchange.getRequestHeaders(),
                    JSON.readTree(exchange.getRequestBody()));
            requests.add(request);
            Objects.requireNonNullElseGet(queued.poll(), () -> rule.apply(request))
                    .send(request, exchange);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static void write(HttpExchange exchange, int status, String body) throws IOException {
        byte[] bytes = body.getBytes(UTF_8);
        exchange.getResponseHeaders().add("Content-Type", "application/json");
        exchange.sendResponseHeaders(status, bytes.length);
        exchange.getResponseBody().write(bytes);
    }

    private static JsonNode json(String text) {
        try {
            return JSON.readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
        server.stop(0);
    }
}
