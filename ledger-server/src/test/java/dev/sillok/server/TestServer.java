package dev.sillok.server;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.input.fetch.Fetching;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.Words;
import dev.sillok.server.config.ServerOptions;
import dev.sillok.server.request.Fields;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A real server on a free port, over a new ledger, with a token for each role. Each token's actor is named after its
 * role. Nothing is fetched unless a test says so.
 */
public final class TestServer implements AutoCloseable {
    /** Fictional. */
    public static final String CHECK = """
            {"claims": ["The ferry sails at noon.", "The ferry has a cinema."],
             "sources": [{"id": "timetable", "text": "The ferry sails at noon. It takes an hour."}]}""";

    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public record Reply(int status, java.net.http.HttpHeaders headers, String text) {
        public JsonNode json() {
            try {
                return Fields.JSON.readTree(text);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        /** The text at a JSON pointer. */
        public String at(String pointer) {
            return json().at(pointer).asText();
        }

        public String header(String name) {
            return headers.firstValue(name).orElse("");
        }
    }

    public final HeldJudge judge = new HeldJudge();
    public final List<String> log = Collections.synchronizedList(new ArrayList<>());
    private final Map<Role, String> tokens = new EnumMap<>(Role.class);
    private final Settings settings;
    private final ServerOptions options =
            new ServerOptions().port(0).graceSeconds(0).log(log::add);
    private Sillok sillok;
    private Server server;

    public TestServer(Path folder) {
        this(folder, (settings, options) -> {});
    }

    public TestServer(Path folder, BiConsumer<Settings, ServerOptions> change) {
        this(folder, change, Fetching::offline);
    }

    /** One that fetches as a server does by default. */
    static TestServer fetching(Path folder) {
        return new TestServer(folder, (settings, options) -> {}, how -> {});
    }

    TestServer(Path folder, BiConsumer<Settings, ServerOptions> change, Consumer<Fetching> fetching) {
        settings = new Settings(Map.of())
                .ledger(folder.resolve("ledger"))
                .home(folder.resolve("home"))
                .judge(judge);
        change.accept(settings.fetching(fetching), options);
        sillok = settings.open();
        server = Server.start(sillok, options);
        Stream.of(Role.REVIEWER, Role.AUDITOR)
                .forEach(role -> sillok.keeper().enrol(Words.of(role), Set.of(role), null));
        for (Role role : Role.values()) {
            tokens.put(
                    role,
                    sillok.keeper().issueToken(Words.of(role), Set.of(role)).secret());
        }
    }

    /** The facade, as the operator. */
    public Sillok sillok() {
        return sillok;
    }

    /** The same ledger, opened as another process would open it. */
    public Sillok another() {
        return settings.open();
    }

    public Server server() {
        return server;
    }

    public String url() {
        return server.url();
    }

    public String token(Role role) {
        return requireNonNull(tokens.get(role));
    }

    /** The token of one more subject. */
    public String enrol(String subject) {
        sillok.keeper().enrol(subject, Set.of(Role.SUBJECT), null);
        return sillok.keeper().issueToken(subject, Set.of()).secret();
    }

    public Reply get(Role role, String path) {
        return send(request(token(role), path));
    }

    /** @param headers names and values in turn */
    public Reply post(Role role, String path, String json, String... headers) {
        return post(token(role), path, json, headers);
    }

    public Reply post(String token, String path, String json, String... headers) {
        HttpRequest.Builder request = request(token, path)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(json));
        return send(headers.length == 0 ? request : request.headers(headers));
    }

    /** Has the subject submit a check, and gives the run's id once it is over. */
    public String check(String json) {
        Reply reply = post(Role.SUBJECT, "/api/runs?wait=60", json);
        assertThat(reply.at("/state")).as(reply.text()).isEqualTo("finished");
        return reply.at("/run");
    }

    public HttpRequest.Builder request(@Nullable String token, String path) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url() + path));
        return token == null ? request : request.header("Authorization", "Bearer " + token);
    }

    public Reply send(HttpRequest.Builder request) {
        HttpResponse<String> response = CLIENT.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        return new Reply(response.statusCode(), response.headers(), response.body());
    }

    /** Stops, and starts again over the same folder, on another port. */
    public void restart() {
        close();
        sillok = settings.open();
        server = Server.start(sillok, options);
    }

    @Override
    public void close() {
        judge.release();
        server.close();
        sillok.close();
    }
}
