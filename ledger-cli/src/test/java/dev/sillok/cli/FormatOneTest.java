package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sillok.ledger.postgres.ScratchServer;
import dev.sillok.ledger.transparency.Hash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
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
        for (Path file : files(FROZEN)) {
            Files.createDirectories(root.resolve(file).getParent());
            Files.write(root.resolve(file), Files.readAllBytes(FROZEN.resolve(file)));
        }
        shell = new Shell(root);
    }

    @Test
    void theFixtureHasTheBytesThatWereFrozen() throws IOException {
        assertThat(digest(FROZEN)).isEqualTo(DIGEST);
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
        assertThat(digest(shell.root.resolve("again"))).isEqualTo(digest(FROZEN.resolve("bundle")));

        shell.ok("fork", "--reason", "Restored.");
        shell.ok("respond", MILL, "It still stands.");
        shell.ok("demo");
        shell.ok("replay", "latest", "--execute");
        shell.ok("verify", "--key", key(), "--checkpoint", shell.path("kept.checkpoint"));
    }

    @Test
    void theIssuedReportsAreAmongThoseBytes() throws IOException {
        String line = shell.ok("log", "--run", MILL, "--type", "report_issued", "--format", "json");

        String issued = JSON.readTree(line).at("/payload/formats/json").asText();
        assertThat(JSON.readTree(FROZEN.resolve("bundle/blobs/" + issued).toFile())
                        .at("/claims/1/verdict")
                        .asText())
                .isEqualTo("contradicted");
    }

    @Test
    void aReplayIsIdenticalOrNamesTheReleaseThatIssuedTheReport() throws IOException {
        for (JsonNode run : runs()) {
            String id = run.get("run").asText();
            Shell.Result replay = shell.run("replay", id, "--execute");

            assertThat(replay.err())
                    .containsPattern(
                            REDACTED.contains(id)
                                    ? "redacted by operator"
                                    : "has the bytes|issued by Sillok \"0.1.0\"");
        }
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
        return JSON.readerFor(JsonNode.class)
                .<JsonNode>readValues(Files.readString(FROZEN.resolve("facts.jsonl")))
                .readAll();
    }

    private static String key() throws IOException {
        return Files.readString(FROZEN.resolve("key")).strip();
    }

    /** Of each file's hash and name, as {@code sha256sum} lists them. */
    private static String digest(Path folder) throws IOException {
        var lines = new StringBuilder();
        for (Path file : files(folder)) {
            lines.append(Hash.of(Files.readAllBytes(folder.resolve(file))) + "  " + name(file) + "\n");
        }
        return Hash.of(lines.toString()).toString();
    }

    private static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile)
                    .filter(file -> !file.getFileName().toString().matches("README.md|\\..*"))
                    .map(folder::relativize)
                    .sorted(Comparator.comparing(FormatOneTest::name))
                    .toList();
        }
    }

    private static String name(Path file) {
        return file.toString().replace('\\', '/');
    }
}
