package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sillok.ledger.postgres.ScratchServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What Sillok 0.1.0 wrote stays readable for good. If one of these fails, mend the code and never the fixture. */
class FormatOneTest {
    private static final Path FROZEN = Path.of("../fixtures/format-1");
    private static final String DIGEST = "f2d848e4bce9950786090876db9741b9572e8c1c8b409ce01eccbcace46a070a";
    private static final String SECRET = "the fictional secret of the format 1 fixture";
    private static final ObjectMapper JSON = new ObjectMapper();

    /** The third run, which checks a report. */
    private static final String MILL = "45a37063130b";

    private static final Set<String> REDACTED = Set.of("6d3488f0d2b9", "0a0cec7c42c4");

    private Shell shell;

    @BeforeEach
    void copy(@TempDir Path root) throws IOException {
        Fixture.copy(FROZEN, root);
        shell = new Shell(root);
    }

    @Test
    void theFixtureHasTheBytesThatWereFrozen() throws IOException {
        assertThat(Fixture.digest(FROZEN)).isEqualTo(DIGEST);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ledger", "bundle", "imported", "postgres"})
    void itVerifiesAndEveryRunHasItsFacts(String place) throws IOException {
        open(place);

        shell.ok("verify", "--key", key(), "--checkpoint", shell.path("kept.checkpoint"));
        shell.ok("verify", "--key", key(), "--checkpoint", shell.path("before-fork.checkpoint"));
        assertThat(shell.ok("runs").lines()).hasSameSizeAs(runs());
        for (JsonNode run : runs()) {
            assertProjects(run);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ledger", "imported", "postgres"})
    void itGivesBackEveryByteAndGoesOnAfterAFork(String place) throws IOException {
        open(place);
        shell.environment.put("SILLOK_KEY", SECRET);

        shell.ok("export", shell.path("again"));
        for (JsonNode entry : Fixture.lines(FROZEN.resolve("bundle/entries.jsonl"))) {
            // An export leaves out the paths that sources were read from, and nothing else.
            String paths = "blobs/" + entry.path("texts").asText();
            if (entry.get("type").asText().equals("sources_located")
                    && Files.isRegularFile(FROZEN.resolve("bundle/" + paths))) {
                Files.copy(FROZEN.resolve("bundle/" + paths), shell.root.resolve("again/" + paths));
            }
        }
        assertThat(Fixture.digest(shell.root.resolve("again"))).isEqualTo(Fixture.digest(FROZEN.resolve("bundle")));

        shell.ok("fork", "--reason", "Restored.");
        shell.ok("respond", MILL, "It still stands.");
        shell.ok("demo");
        shell.ok("replay", "latest", "--execute");
        shell.ok("verify", "--key", key(), "--checkpoint", shell.path("kept.checkpoint"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "md"})
    void reportAndReplayPrintTheBytesThatEachRunIssued(String format) throws IOException {
        for (JsonNode run : runs()) {
            String id = run.get("run").asText();
            Shell.Result replay = shell.run("replay", id, "--format", format);
            if (REDACTED.contains(id)) {
                assertThat(replay.exit()).isEqualTo(3);
                assertThat(replay.err()).contains("redacted by operator");
            } else {
                assertThat(replay.exit()).as(replay.err()).isZero();
                assertThat(replay.out()).isEqualTo(issued(id, format));
                assertThat(shell.run("report", id, "--format", format).out()).isEqualTo(replay.out());
            }
        }
    }

    @Test
    void noRunOfItIsDecidedAgain() throws IOException {
        for (JsonNode run : runs()) {
            String id = run.get("run").asText();
            Shell.Result replay = shell.run("replay", id, "--execute");

            assertThat(replay.exit()).isEqualTo(3);
            assertThat(replay.err())
                    .contains(REDACTED.contains(id) ? "redacted by operator" : "only Sillok \"0.1.0\" can execute it");
        }
    }

    @Test
    void aBundleUntilARunBeforeTheForkAndTheRedactionsVerifies() throws IOException {
        shell.environment.put("SILLOK_KEY", SECRET);
        shell.ok("export", shell.path("prefix"), "--until", MILL);

        assertThat(Files.readString(FROZEN.resolve("bundle/entries.jsonl")))
                .startsWith(Files.readString(shell.root.resolve("prefix/entries.jsonl")));
        shell.ok("verify", shell.path("prefix"));
        assertThat(shell.ok("replay", MILL, "--ledger", shell.path("prefix"))).isEqualTo(issued(MILL, "text"));
    }

    private String issued(String run, String format) throws IOException {
        String line = shell.ok("log", "--run", run, "--type", "report_issued", "--format", "json");
        return Files.readString(FROZEN.resolve("bundle/blobs/"
                + JSON.readTree(line).at("/payload/formats/" + format).asText()));
    }

    @Test
    void anExportOfOneRunVerifiesAndHasThatRunsFacts() throws IOException {
        open("one-run");

        JsonNode verified = shell.run(
                        "verify",
                        "--key",
                        key(),
                        "--checkpoint",
                        shell.path("before-fork.checkpoint"),
                        "--format",
                        "json")
                .json();

        assertThat(verified.get("problems")).isEmpty();
        assertThat(verified.get("withheld").asInt()).isPositive();
        assertProjects(runs().get(2));
    }

    @Test
    void itAnswersWhoWhyAndWhetherAnEntryIsInIt() throws IOException {
        assertThat(shell.ok("log").lines())
                .hasSizeGreaterThan(400)
                .anyMatch(line -> line.matches(".*agent.*response_given.*"));
        assertThat(shell.ok("why", MILL, "c2")).contains("contradicted", "The mill has 4 millstones.");
        assertThat(shell.ok("prove", "7", "--checkpoint", shell.path("kept.checkpoint")))
                .isEqualTo(Files.readString(FROZEN.resolve("entry-7.tlog-proof")));
        shell.ok("verify", shell.path("entry-7.tlog-proof"), "--key", key());
    }

    private void open(String place) {
        shell.environment.put(
                "SILLOK_LEDGER", place.equals("postgres") ? ScratchServer.get().newDatabase() : shell.path(place));
        if (!Files.exists(FROZEN.resolve(place))) {
            shell.ok("import", shell.path("bundle"));
        }
    }

    private void assertProjects(JsonNode facts) throws IOException {
        String run = facts.get("run").asText();
        assertHas(
                facts,
                shell.run("report", run, "--at", "latest", "--format", "json").json(),
                run);
    }

    /** A report may gain keys, and reword whatever the facts leave out. */
    private static void assertHas(JsonNode facts, JsonNode report, String place) {
        if (facts.isObject()) {
            facts.forEachEntry((key, value) -> assertHas(value, report.path(key), place + "/" + key));
        } else if (facts.isArray() && facts.size() == report.size() && report.isArray()) {
            for (int i = 0; i < facts.size(); i++) {
                assertHas(facts.get(i), report.get(i), place + "/" + i);
            }
        } else {
            assertThat(report.toString()).as(place).isEqualTo(facts.toString());
        }
    }

    private static List<JsonNode> runs() throws IOException {
        return Fixture.lines(FROZEN.resolve("facts.jsonl"));
    }

    private static String key() throws IOException {
        return Files.readString(FROZEN.resolve("key")).strip();
    }
}
