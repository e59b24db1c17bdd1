package dev.sillok.check.llm;

import static dev.sillok.check.llm.Attempt.tokens;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sillok.circuit.Call.Usage;
import dev.sillok.ledger.Refusal;

/** Chat Completions, on a server that the user names. */
final class CompatibleRoute implements Route {
    private static final String OLD_LIMIT = "max_tokens";

    private final Connection connection;
    private final Http http;

    /** Most servers know only the older name, and OpenAI's reasoning models only the newer. */
    private volatile String limit = OLD_LIMIT;

    CompatibleRoute(Connection connection) {
        if (connection.server() == null) {
            throw new Refusal(
                    "give --base-url again: this run used an OpenAI-compatible server, and the ledger keeps no address");
        }
        this.connection = connection;
        this.http = Http.bearing(
                Connection.checkedUrl("--base-url", connection.server()) + "/chat/completions",
                connection.timeout(),
                connection.key(Connection.SERVER_KEY).orElse(""));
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

    private Attempt send(Prompt prompt, String limitName) {
        ObjectNode request = connection.request(limitName);
        ArrayNode messages = request.putArray("messages");
        messages.addObject().put("role", "system").put("content", prompt.instructions());
        messages.addObject().put("role", "user").put("content", prompt.input());
        request.putObject("response_format").put("type", "json_schema").set("json_schema", prompt.strictSchema());
        return http.exchange(request, CompatibleRoute::read);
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
}
