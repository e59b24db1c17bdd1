package dev.sillok.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.sillok.Settings;
import dev.sillok.ledger.Role;
import dev.sillok.replay.Replay;
import dev.sillok.report.output.JsonOutput;
import dev.sillok.server.TestServer.Reply;
import dev.sillok.server.config.ServerOptions;
import dev.sillok.verify.Trust;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A server for each test, and the steps that several of them take. */
abstract class Served {
    static final Path FIXTURES = Path.of("../fixtures");

    @TempDir
    Path folder;

    TestServer server;

    void configure(Settings settings, ServerOptions options) {}

    @BeforeEach
    void start() {
        server = new TestServer(folder, this::configure);
    }

    @AfterEach
    void stop() {
        server.close();
        assertThat(server.log).as("the server's own faults").noneMatch(line -> line.contains("Exception"));
    }

    /** Submits a check, and gives its id once the judge holds its first question. */
    String holdRun(String json) {
        int asked = server.judge.asked.get();
        server.judge.hold();
        String run = server.post(Role.SUBJECT, "/api/runs", json).at("/run");
        await().until(() -> server.judge.asked.get() > asked);
        return run;
    }

    Reply over(String run) {
        return server.get(Role.SUBJECT, "/api/runs/" + run + "?wait=60");
    }

    /** A check of so many claims, none of which shares a question with another. */
    static String claims(int count) {
        IntFunction<Map<String, Object>> source = n -> Map.of("id", "s" + n, "text", "Ferry " + n + " sails at noon.");
        IntFunction<Map<String, Object>> claim =
                n -> Map.of("id", "c" + n, "text", source.apply(n).get("text"), "sources", List.of("s" + n));
        return JsonOutput.line(Map.of(
                "claims", IntStream.range(0, count).mapToObj(claim).toList(),
                "sources", IntStream.range(0, count).mapToObj(source).toList()));
    }

    record Part(String field, @Nullable String name, byte[] bytes) {
        static Part of(String field, String fixture) throws IOException {
            Path file = FIXTURES.resolve(fixture);
            return new Part(field, file.getFileName().toString(), Files.readAllBytes(file));
        }

        static Part text(String field, @Nullable String name, String text) {
            return new Part(field, name, text.getBytes(UTF_8));
        }
    }

    /** In chunks, with no length given, and under a new boundary each time. */
    HttpRequest.Builder form(Role role, String path, Part... parts) {
        String boundary = UUID.randomUUID().toString();
        var body = new ByteArrayOutputStream();
        for (Part part : parts) {
            String file = part.name() == null ? "" : "; filename=\"" + part.name() + "\"";
            body.writeBytes("--%s\r\nContent-Disposition: form-data; name=\"%s\"%s\r\n\r\n"
                    .formatted(boundary, part.field(), file)
                    .getBytes(UTF_8));
            body.writeBytes(part.bytes());
            body.writeBytes("\r\n".getBytes(UTF_8));
        }
        body.writeBytes(("--" + boundary + "--\r\n").getBytes(UTF_8));
        return server.request(server.token(role), path)
                .header("Content-Type", "multipart/form-data; boundary=" + boundary)
                .POST(HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body.toByteArray())));
    }

    static void assertProblem(Reply reply, int status, String field) {
        assertThat(reply.status()).as(reply.text()).isEqualTo(status);
        assertThat(reply.header("Content-Type")).startsWith("application/problem+json");
        assertThat(reply.json().path("status").asInt()).isEqualTo(status);
        assertThat(reply.at("/field")).as(reply.text()).isEqualTo(field);
    }

    void assertSound(String run) {
        assertThat(server.sillok().execute(run).outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
        assertThat(server.sillok().audit().verify(Trust.NONE).problems()).isEmpty();
    }
}
