package dev.sillok.check.llm;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * What a route needs to reach a model.
 *
 * @param server the compatible route's base URL
 * @param environment where keys, the vendors' base URLs and the path to programs are looked up
 */
public record Connection(
        RouteName route,
        String model,
        @Nullable String server,
        Duration timeout,
        int replyTokens,
        Map<String, String> environment) {
    /** The compatible route's own variable, so that no vendor's key goes to another server. */
    static final String SERVER_KEY = "SILLOK_API_KEY";

    public Connection {
        if (!model.matches("[!-~]{1,200}") || model.startsWith("-")) {
            throw new Refusal("--model: a model's name is up to 200 ASCII characters, with no space or leading dash");
        }
    }

    Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name)).map(String::strip).filter(value -> !value.isEmpty());
    }

    Optional<String> key(String variable) {
        Optional<String> key = variable(variable);
        if (key.isPresent() && !key.get().matches("[!-~]+")) {
            throw new Refusal(variable + " is not a key: it holds a space or a character that is not ASCII");
        }
        return key;
    }

    String requiredKey(String variable) {
        return key(variable)
                .orElseThrow(() -> new Refusal("--judge %s needs a key in %s".formatted(Words.of(route), variable)));
    }

    String baseUrl(String variable, String usual) {
        return checkedUrl(variable, variable(variable).orElse(usual));
    }

    /** The refusal does not repeat the URL, which may hold a password. */
    static String checkedUrl(String name, String text) {
        HttpUrl url = HttpUrl.parse(text);
        if (url == null
                || !(url.username() + url.password()).isEmpty()
                || url.query() != null
                || url.fragment() != null) {
            throw new Refusal(
                    name + ": expected a URL such as http://localhost:8080/v1, with no user name, password or query");
        }
        return url.toString().replaceFirst("/$", "");
    }

    /** @param limit what the API calls the most tokens that a reply may have */
    ObjectNode request(String limit) {
        return JsonNodeFactory.instance.objectNode().put("model", model).put(limit, replyTokens);
    }

    /** Without the environment, which holds keys. */
    @Override
    public String toString() {
        return Words.of(route) + " " + model;
    }
}
