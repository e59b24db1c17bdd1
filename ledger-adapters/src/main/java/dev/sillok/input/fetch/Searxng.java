package dev.sillok.input.fetch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.net.HostAndPort;
import dev.sillok.ledger.Json;
import dev.sillok.snapshot.Pages;
import dev.sillok.snapshot.Unreadable;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;

/** Asks the user's SearXNG server. Only the URLs are taken from it: a snippet is never evidence. */
final class Searxng implements AutoCloseable {
    private static final ObjectMapper JSON = Json.mapper().build();
    private static final int QUERY_CHARACTERS = 300;

    /** A word that begins so would choose an engine, a language or a time limit, or send the query elsewhere. */
    private static final Pattern OPERATORS = Pattern.compile("(?U)(?<!\\S)[!:<]++");

    private final HttpUrl endpoint;
    private final Client client;

    Searxng(HttpUrl server, Fetching how) {
        this.endpoint = server.encodedPath().endsWith("/search")
                ? server
                : server.newBuilder().addPathSegment("search").build();
        this.client = new Client(how, Set.of(HostAndPort.fromParts(server.host(), server.port())));
    }

    /** @throws Unfetched if it gives no list of results */
    List<String> search(String query) {
        String words = OPERATORS.matcher(query).replaceAll("");
        HttpUrl url = endpoint.newBuilder()
                .setQueryParameter("q", words.substring(0, Math.min(words.length(), QUERY_CHARACTERS)))
                .setQueryParameter("format", "json")
                .build();
        try {
            JsonNode reply = JSON.readTree(client.get(url.toString(), any -> {}).bytes());
            if (reply.required("results").isEmpty()
                    && !reply.path("unresponsive_engines").isEmpty()) {
                throw new Unfetched(Unreadable.State.UNREACHABLE, "its engines did not answer");
            }
            return reply.path("results")
                    .valueStream()
                    .map(result -> result.path("url").asText())
                    .filter(Pages::isWeb)
                    .toList();
        } catch (IOException | IllegalArgumentException e) {
            throw new Unfetched(Unreadable.State.CORRUPT, "its reply is not a list of results in JSON");
        }
    }

    @Override
    public void close() {
        client.close();
    }
}
