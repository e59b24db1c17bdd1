package dev.sillok.cli;

import static dev.sillok.check.llm.LoopbackModel.KEY;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.sillok.check.llm.LoopbackModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Choosing a language model as the judge. */
class LanguageModelTest {
    private final LoopbackModel server =
            new LoopbackModel().always(request -> LoopbackModel.judges(request, (statement, passage) -> "supports"));
    private Shell shell;

    @BeforeEach
    void start(@TempDir Path root) throws IOException {
        shell = new Shell(root);
        shell.write("notice.txt", "The Heron carries 240 passengers.");
        shell.write("headless.jsonl", "{\"key\": \"0\", \"reply\": {}}");
        shell.write("empty.jsonl", "{\"model\": \"script\", \"scripted\": true, \"how\": \"Written for a test.\"}");
        shell.write(
                "keyless.jsonl", Files.readString(root.resolve("empty.jsonl")) + "\n{\"key\": \"0\", \"reply\": {}}");
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private String[] check(String options) {
        return Stream.concat(
                        Stream.of("check", "--claim", "The Heron carries 240 passengers.", "--format", "json"),
                        Stream.of(("--sources ~notice.txt " + options).split(" "))
                                .map(word -> word.replace("~", shell.root + "/").replace("URL", server.url())))
                .toArray(String[]::new);
    }

    private static String verdict(Shell.Result result) throws IOException {
        return result.json().at("/claims/0/verdict").asText();
    }

    @Test
    void aReplyIsReusedOnlyForTheSubjectThatAskedForIt() {
        String model = "--base-url URL --model m";
        shell.ok(check(model));
        shell.ok("actor", "enrol", "rival", "--role", "subject");
        shell.ok(check(model + " --subject rival"));
        assertThat(server.requests).hasSize(2);

        shell.ok(check(model));
        assertThat(server.requests).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --judge anthropic --model m                  | ANTHROPIC_API_KEY
            --judge openai --model m                     | OPENAI_API_KEY
            --judge codex --model m                      | none on PATH
            --judge anthropic                            | --model
            --base-url URL                               | --model
            --judge recorded --model m                   | --recording FILE
            --judge recorded --recording ~none.jsonl     | no such file
            --recording ~headless.jsonl                  | line 1: the first line must say how
            --recording ~keyless.jsonl                   | line 2, field "key"
            --recording ~empty.jsonl --fresh             | --fresh
            --recording ~empty.jsonl --judge openai      | goes with --judge recorded
            --base-url URL --judge anthropic --model m   | goes with --judge openai
            --base-url localhost:8080 --model m          | expected a URL
            --base-url http://me:hush@localhost --model m | no user name
            --base-url URL --model m --concurrency 17    | from 1 to 16
            --base-url URL --model m --timeout 0         | --timeout
            --base-url URL --model=-c                    | leading dash
            """)
    void whatIsMissingIsRefusedBeforeAnyWork(String options, String message) {
        Shell.Result result = shell.run(check(options));
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains(message).doesNotContain("hush");
        assertThat(shell.root.resolve("ledger")).doesNotExist();
        assertThat(server.requests).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--judge anthropic", "--judge openai", "--base-url URL"})
    void eachRouteJudgesAndItsKeyIsInNoFile(String route) throws IOException {
        shell.environment.putAll(server.environment());
        shell.environment.put("SILLOK_API_KEY", KEY);
        server.then(LoopbackModel.status(401));

        Shell.Result failed = shell.run(check(route + " --model m"));
        assertThat(failed.exit()).isEqualTo(3);
        assertThat(verdict(failed)).isEqualTo("error");
        assertThat(failed.toString()).contains("HTTP 401").doesNotContain(KEY);
        assertThat(verdict(shell.run(check(route + " --model m")))).isEqualTo("supported");

        shell.ok("verify");
        try (Stream<Path> files = Files.walk(shell.root)) {
            assertThat(files.filter(Files::isRegularFile))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(file).content(ISO_8859_1).doesNotContain(KEY));
        }
    }

    @Test
    void aRecordingSaysHowItWasMadeAndNeverFallsBackToAModel() throws IOException {
        shell.environment.putAll(server.environment());
        Shell.Result result = shell.run(check("--recording ~empty.jsonl"));
        assertThat(result.err()).contains("scripted, and measure no model: Written for a test.");
        assertThat(verdict(result)).isEqualTo("error");
        assertThat(server.requests).isEmpty();
    }

    @Test
    void theClientLoadsOnlyForARouteThatNeedsItAndLogsNothing() throws Exception {
        shell.environment.putAll(Map.of("OPENAI_LOG", "debug", "OPENAI_API_KEY", KEY, "OPENAI_ORG_ID", "org-" + KEY));
        assertThat(classesLoadedBy("--recording ~empty.jsonl")).doesNotContain("okhttp3.");
        assertThat(classesLoadedBy("--base-url URL --model m")).contains("okhttp3.");
        assertThat(shell.root.resolve("stderr")).content().doesNotContain("Heron", "POST");
        assertThat(server.requests.get(0).headers().values().toString()).doesNotContain(KEY);
    }

    private String classesLoadedBy(String options) throws Exception {
        shell.finish(shell.process(List.of("-Xlog:class+load:file=classes:none:filecount=0"), check(options)));
        return Files.readString(shell.root.resolve("classes"));
    }

    @Test
    void repliesInTheLedgerOrItsRecordingStandInForTheModel() throws IOException {
        assertThat(verdict(shell.run(check("--base-url URL --model m")))).isEqualTo("supported");
        int asked = server.requests.size();
        shell.ok("recording", "latest", "-o", shell.path("replies.jsonl"));
        for (String options : List.of(
                "--base-url URL --model m",
                "--judge recorded --model m",
                "--recording ~replies.jsonl --ledger ~other")) {
            assertThat(verdict(shell.run(check(options)))).as(options).isEqualTo("supported");
        }
        assertThat(verdict(shell.run(check("--judge recorded --model another"))))
                .isEqualTo("error");
        assertThat(server.requests).hasSize(asked);

        shell.ok(check("--base-url URL --model m --fresh"));
        assertThat(server.requests).hasSize(2 * asked);
    }

    @Test
    void aKilledRunGoesOnWithItsOwnJudgeAndNoOther() throws Exception {
        shell.environment.putAll(server.environment());
        server.then(LoopbackModel.hangs());
        Process process =
                shell.process(List.of(), check("--judge anthropic --model m")).start();
        await().atMost(Duration.ofMinutes(2)).until(() -> !server.requests.isEmpty());
        process.destroyForcibly().waitFor();

        for (String other : List.of("--judge=local", "--judge=openai", "--model=n", "--base-url=" + server.url())) {
            assertThat(shell.run("resume", "latest", other).err()).contains("this run's judge is anthropic (m)");
        }
        assertThat(verdict(shell.run("resume", "latest", "--format", "json"))).isEqualTo("supported");
        assertThat(server.requests).extracting(LoopbackModel.Request::path).containsOnly("/v1/messages");
    }
}
