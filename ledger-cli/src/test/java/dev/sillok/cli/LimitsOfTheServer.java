package dev.sillok.cli;

import static dev.sillok.cli.LimitCase.limit;
import static dev.sillok.cli.LimitUser.endless;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.ByteStreams;
import dev.sillok.cli.LimitCase.Outcome;
import dev.sillok.ledger.Role;
import dev.sillok.server.TestServer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.SequenceInputStream;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Function;

/** The limits of a request, over HTTP on loopback and over MCP's pipes. */
final class LimitsOfTheServer {
    private static final String JSON = "application/json";
    private static final String FORM = "multipart/form-data; boundary=b";
    private static final String PART =
            "--b\r\nContent-Disposition: form-data; name=\"report\"; filename=\"%s\"\r\n\r\n";
    private static final String CALL =
            "{\"jsonrpc\": \"2.0\", \"id\": 1, \"method\": \"ping\", \"params\": {\"a\": [%s{}]}}";

    static final List<LimitCase> CASES = List.of(
            limit(
                    "A request's body, unless `--max-upload` is given",
                    (user, most) -> served(user, server -> {
                        Outcome outcome = refused(server, post(server, "/api/runs", JSON, stream("", most + 1)));
                        assertThat(refused(server, post(server, "/mcp", JSON, stream("", most + 1))))
                                .isEqualTo(outcome);
                        assertThat(refused(server, post(server, "/api/runs", FORM, stream(PART, most + 1))))
                                .isEqualTo(outcome);
                        assertThat(refused(
                                        server,
                                        post(
                                                server,
                                                "/api/runs",
                                                JSON,
                                                BodyPublishers.fromPublisher(stream("", most + 1), most + 1))))
                                .isEqualTo(outcome);
                        return outcome;
                    })),
            limit(
                    "A form",
                    (user, most) -> sent(user, "/api/runs", FORM, (PART + "\r\n").repeat(most + 1) + "--b--\r\n")),
            limit("A JSON body", (user, most) -> {
                String values = CALL.formatted("{},".repeat(3 * most));
                assertThat(sent(user, "/mcp", JSON, values).result()).isEqualTo("HTTP 400");
                return sent(user, "/api/runs", JSON, values);
            }),
            limit("Nesting in a JSON body", (user, most) -> sent(user, "/api/runs", JSON, "[".repeat(1_000_000))),
            limit(
                    "The name of an uploaded file",
                    (user, most) ->
                            sent(user, "/api/runs", FORM, PART.formatted("a".repeat(most + 1)) + "So.\r\n--b--\r\n")),
            limit(
                    "The budget of a claim in an uploaded case file",
                    (user, most) -> sent(
                            user,
                            "/api/runs",
                            JSON,
                            "{\"case\": {%s, \"rounds\": [], \"config\": {\"max_rounds\": %s}}}"
                                    .formatted(LimitsOfFiles.TARGET, most + 1))),
            limit(
                    "A request's line and headers",
                    (user, most) -> served(
                            user,
                            server -> refused(
                                    server, server.request(null, "/health").header("Padding", "a".repeat(most))))),
            limit(
                    "Unfinished runs, unless `--queue` is given",
                    (user, most) -> served(user, server -> fullQueue(server, most))),
            limit("An MCP message on standard input", LimitsOfTheServer::longLine));

    private LimitsOfTheServer() {}

    private static Outcome served(LimitUser user, Function<TestServer, Outcome> client) throws IOException {
        try (var server = new TestServer(Files.createTempDirectory(user.shell.root, ""))) {
            return client.apply(server);
        }
    }

    private static Outcome sent(LimitUser user, String path, String type, String body) throws IOException {
        return served(user, server -> refused(server, post(server, path, type, BodyPublishers.ofString(body))));
    }

    /** A body whose length is not told in advance. */
    private static BodyPublisher stream(String head, int bytes) {
        return BodyPublishers.ofInputStream(() -> ByteStreams.limit(endless(head, " ".repeat(100_000)), bytes));
    }

    private static HttpRequest.Builder post(TestServer server, String path, String type, BodyPublisher body) {
        return server.request(server.token(Role.SUBJECT), path)
                .header("Content-Type", type)
                .header("Accept", JSON + ", text/event-stream")
                .POST(body);
    }

    /** No run may be opened, nor the server hurt. */
    private static Outcome refused(TestServer server, HttpRequest.Builder request) {
        long entries = server.sillok().audit().size();
        TestServer.Reply reply = server.send(request);

        assertThat(server.sillok().audit().size()).isEqualTo(entries);
        assertThat(server.log).isEmpty();
        assertThat(server.get(Role.SUBJECT, "/health").status()).isEqualTo(200);
        return new Outcome("HTTP " + reply.status(), reply.at("/detail"));
    }

    private static Outcome fullQueue(TestServer server, int runs) {
        server.judge.hold();
        for (int i = 0; i < runs; i++) {
            assertThat(server.post(Role.SUBJECT, "/api/runs", TestServer.CHECK).status())
                    .isEqualTo(202);
        }
        TestServer.Reply reply = server.post(Role.SUBJECT, "/api/runs", TestServer.CHECK);

        assertThat(server.sillok().runs()).hasSize(runs);
        return new Outcome("HTTP " + reply.status(), reply.at("/detail"));
    }

    /** The line after it must still be read. */
    private static Outcome longLine(LimitUser user, int bytes) {
        var input = new SequenceInputStream(
                ByteStreams.limit(endless("", "a".repeat(100_000)), 2L * bytes),
                new ByteArrayInputStream("\nHello\n".getBytes(UTF_8)));
        Shell.Result result = user.shell.pipe(input, "mcp");

        assertThat(result.exit()).isZero();
        assertThat(result.err()).contains("no JSON-RPC message");
        return new Outcome("passed over, with a line on stderr", result.err());
    }
}
