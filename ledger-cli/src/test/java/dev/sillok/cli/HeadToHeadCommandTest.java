package dev.sillok.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.check.llm.LoopbackModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With a language model that calls everything supported, on a fictional claim that is only retold. */
class HeadToHeadCommandTest {
    private final LoopbackModel server =
            new LoopbackModel().always(request -> LoopbackModel.judges(request, (statement, passage) -> "supports"));
    private Shell shell;

    @BeforeEach
    void register(@TempDir Path root) throws IOException {
        shell = new Shell(root);
        shell.write("pool", """
                {"benchmark_id": "heron", "cases": [{"id": "hidden-1", "initial_version_ids": ["hidden-2"],
                  "target": {"id": "hidden-3", "text": "The Heron carries 240 passengers.", "as_of": "2026-01-15T00:00:00Z"},
                  "materials": [{"version_id": "hidden-2", "url": "https://courier.example/1",
                    "content": "The Heron carries 240 passengers. Source: https://yard.example/heron",
                    "available_at": "2026-01-01T00:00:00Z", "retrieved_at": "2026-03-01T00:00:00Z",
                    "availability_basis": "Fictional."}]}]}""");
        shell.write("gold", """
                {"benchmark_id": "heron", "labels": {"hidden-1": {"truth": "unresolved"}}}""");
        register();
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private void register() {
        shell.ok("head-to-head", "register", shell.path("pool"), shell.path("gold"));
    }

    private Shell.Result run(String... options) {
        return shell.run(Stream.concat(
                        Stream.of(
                                "head-to-head", "run", shell.path("pool"), "--base-url", server.url(), "--model", "m"),
                        Stream.of(options))
                .toArray(String[]::new));
    }

    private Shell.Result score() {
        return shell.run("head-to-head", "score", shell.path("gold"), "--format", "json");
    }

    @Test
    void eachAttemptPaysForItsOwnTokensAndShowsTheModelNoId() throws IOException {
        run();
        register();
        assertThat(run().exit()).isZero();
        Shell.Result result = score();

        assertThat(result.json().at("/cost_unit").asText()).isEqualTo("tokens");
        assertThat(result.json().at("/cost_ratio").asDouble()).isEqualTo(1);
        assertThat(result.json().at("/won").asBoolean()).isTrue();
        assertThat(server.requests)
                .hasSize(4)
                .noneMatch(request -> request.body().toString().contains("hidden-"));
        assertThat(shell.ok("head-to-head", "replay", "--format", "json")).isEqualTo(result.out());
    }

    @Test
    void usageThatWasNotReportedIsNotZero() throws IOException {
        server.then(LoopbackModel.saysWithoutUsage("""
                {"answers": [{"question": 1, "quotes": ["The Heron carries 240 passengers."], "stance": "supports"}]}"""));
        run();
        JsonNode result = score().json();

        assertThat(result.at("/circuit/accuracy/value").asDouble()).isEqualTo(1);
        assertThat(result.at("/circuit/tokens").isNull()).isTrue();
        assertThat(result.at("/won").asBoolean()).isFalse();
        assertThat(shell.ok("head-to-head", "list")).contains("lost");
    }

    @Test
    void aRecordingAnswersForBothSidesAtACostThatIsUnknown() throws IOException {
        run();
        String recording = shell.write("replies", shell.ok("recording", "latest"));
        register();
        shell.ok("head-to-head", "run", shell.path("pool"), "--recording", recording);
        JsonNode result = score().json();

        assertThat(result.at("/cases/0/bare/verdict").asText()).isEqualTo("supported");
        assertThat(result.at("/bare/tokens").isNull()).isTrue();
        assertThat(result.at("/won").asBoolean()).isFalse();
    }

    @Test
    void aCapStopsTheBareModelWithoutCountingAgainstIt() throws IOException {
        assertThat(run("--max-model-calls", "1").exit()).isEqualTo(3);
        assertThat(server.requests).hasSize(1);
        assertThat(score().exit()).isEqualTo(2);

        assertThat(run().exit()).isZero();
        assertThat(score().json().at("/bare/errors").asInt()).isZero();
    }

    @Test
    void redactingASourceRemovesTheBareModelsPromptAndKeepsTheOutcome() throws IOException {
        run();
        score();
        shell.ok("redact", "--containing", "yard.example", "--reason", "Asked for.");
        shell.ok("export", shell.path("bundle"));

        try (Stream<Path> blobs = Files.list(shell.root.resolve("bundle/blobs"))) {
            assertThat(blobs)
                    .allSatisfy(blob -> assertThat(blob).content(ISO_8859_1).doesNotContain("yard.example"));
        }
        assertThat(shell.run("head-to-head", "replay").exit()).isEqualTo(3);
        assertThat(shell.ok("head-to-head", "list")).contains("won");
    }
}
