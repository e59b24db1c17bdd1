package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.ledger.transparency.Hash;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What 0.1.0 decided stays as it was under today's rules. If one of these fails, mend the code and never the fixture. */
class OldRunsTest {
    private static final Path FROZEN = Path.of("../fixtures/rules-1");
    private static final String DIGEST = "ddf9525c8797e9eb5191c39c174fc1fbfedb82a2dceed3dc20774791f582873b";
    private static final String REPORT = "47f862cc03a7";
    private static final String RIVALS = "dc35be234e07";
    private static final String GOVERNOR = "77ebe97c372a";
    private static final String DEMO = "20321a845e7c";
    private static final String OPEN = "8079a5bb9f08";
    private static final String READ_AGAIN = "this release has read them again";

    private Shell shell;

    @BeforeEach
    void copy(@TempDir Path root) throws IOException {
        Fixture.copy(FROZEN, root);
        shell = new Shell(root);
        shell.environment.put("SILLOK_KEY", "the fictional secret of the rules 1 fixture");
    }

    @Test
    void theFixtureHasTheBytesThatWereFrozen() throws IOException {
        assertThat(Fixture.digest(FROZEN)).isEqualTo(DIGEST);
    }

    @Test
    void eachCommandPrintsAndExitsAsItDidAlsoAfterANewRun() throws IOException {
        assertAsItWas(run -> true);

        shell.ok("demo");
        shell.ok("replay", "latest", "--execute");
        shell.ok("verify");
        assertAsItWas(run -> true);
    }

    @Test
    void aRedactionCostsOnlyItsOwnRunsTheirBytes() throws IOException {
        shell.ok("redact", "--containing", "sank 14 boats", "--reason", "Asked for.");

        Shell.Result demo = shell.run("report", DEMO);
        assertThat(demo.out()).contains("[removed]", READ_AGAIN).doesNotContain("14 boats");
        assertThat(shell.run("replay", DEMO).exit()).isEqualTo(3);
        assertAsItWas(run -> !run.equals(DEMO));
    }

    @Test
    void aMergeAlternateIsWorkedOutAgainAndSaysSo() throws IOException {
        Shell.Result alternate = shell.run("report", GOVERNOR, "--confirm", "m3", "--format", "json");

        assertThat(alternate.json().at("/delta/added")).isNotEmpty();
        assertThat(alternate.json().get("caveat").asText()).contains(READ_AGAIN);
        assertThat(alternate.err()).contains(READ_AGAIN);
        for (String format : List.of("text", "md", "html", "sarif")) {
            assertThat(shell.ok("report", GOVERNOR, "--confirm", "m3", "--format", format))
                    .contains(READ_AGAIN);
        }
        assertThat(shell.ok("merge", "confirm", "m3", "--run", GOVERNOR)).contains("added");
        assertThat(shell.ok("report", GOVERNOR, "--at", "latest")).contains(READ_AGAIN);
        assertAsItWasPrinted(GOVERNOR);
    }

    @Test
    void theOtherFormatsHaveTheIssuedFindingsAndNeedNoCaveat() throws IOException {
        JsonNode issued = shell.run("report", DEMO, "--format", "json").json();

        for (String format : List.of("html", "sarif", "junit")) {
            assertThat(shell.ok("report", DEMO, "--format", format))
                    .contains(issued.at("/findings/0/id").asText())
                    .doesNotContain(READ_AGAIN);
        }
    }

    @Test
    void laterWordsAreAddedToWhatWasIssued() throws IOException {
        JsonNode issued = shell.run("report", RIVALS, "--format", "json").json();
        shell.ok("waive", RIVALS, issued.at("/findings/0/id").asText(), "--reason", "The brochure is out of date.");

        Shell.Result latest = shell.run("report", RIVALS, "--at", "latest", "--format", "json", "--fail-on-findings");
        assertThat(latest.exit()).isZero();
        assertThat(latest.json().get("waivers")).hasSize(1);
        assertThat(latest.json().get("rules").asInt()).isEqualTo(1);
        assertThat(latest.json().get("findings")).isEqualTo(issued.get("findings"));
        assertThat(latest.json().at("/claims/0/provenance")).isEqualTo(issued.at("/claims/0/provenance"));
    }

    @Test
    void anOldRunCanBeComparedWithANewOneAndExplained() throws IOException {
        shell.ok("demo");

        assertThat(shell.run("diff", DEMO, "latest", "--format", "json").json().at("/claims/added"))
                .isEmpty();
        assertThat(shell.run("diff", RIVALS, "latest", "--format", "json")
                        .json()
                        .get("findings_removed"))
                .hasSize(1);
        assertThat(shell.ok("why", RIVALS, "c1", "--tree"))
                .contains("atom_extracted", "The Heron ferry carries 18 cars.");
    }

    @Test
    void anOpenRunIsNotResumedButCanBeCancelled() throws IOException {
        Shell.Result resumed = shell.run("resume", OPEN);
        assertThat(resumed.exit()).isEqualTo(2);
        assertThat(resumed.err()).contains("0.1.0", "sillok cancel");

        shell.ok("cancel", OPEN);

        Shell.Result report = shell.run("report", OPEN, "--format", "json");
        assertThat(report.exit()).isEqualTo(3);
        assertThat(report.json().get("closed").asBoolean()).isTrue();
        assertThat(report.json().get("claims").findValuesAsText("stop_reason")).containsOnly("complete", "cancelled");
        assertThat(shell.ok("replay", OPEN, "--format", "json")).isEqualTo(report.out());
        shell.ok("verify");
    }

    @ParameterizedTest
    @ValueSource(strings = {REPORT, DEMO, OPEN})
    void aBundleUntilAnOldRunHasNothingOfALaterRelease(String run) throws IOException {
        shell.ok("demo");
        shell.ok("cancel", OPEN);
        shell.ok("respond", run, "Noted.");

        shell.ok("export", shell.path("prefix"), "--until", run);

        List<JsonNode> entries = Fixture.lines(shell.root.resolve("prefix/entries.jsonl"));
        assertThat(entries)
                .allMatch(entry -> entry.get("revision").asInt() == 1)
                .noneMatch(entry -> entry.get("type").asText().matches("run_cancelled|response_given"));
        assertThat(entries.get(entries.size() - 1).get("stream").asText()).contains(run);
        shell.ok("verify", shell.path("prefix"));
        assertThat(shell.run("replay", run, "--ledger", shell.path("prefix")).exit())
                .isEqualTo(run.equals(OPEN) ? 3 : 0);
    }

    @Test
    void aBundleThatEndsBeforeARedactionWithholdsWhatItReached() throws IOException {
        shell.ok("redact", "--containing", "Quillhaven tram", "--reason", "Asked for.");

        shell.ok("export", shell.path("prefix"), "--until", RIVALS);

        assertThat(shell.ok("verify", shell.path("prefix"))).contains("withheld: " + REPORT);
        shell.ok("replay", RIVALS, "--ledger", shell.path("prefix"));
    }

    @Test
    void aBundleCannotEndBeforeTheRunThatItIsFor() {
        Shell.Result export = shell.run("export", shell.path("prefix"), "--run", DEMO, "--until", REPORT);

        assertThat(export.exit()).isEqualTo(2);
        assertThat(export.err()).contains("began after");
    }

    private void assertAsItWas(Predicate<String> runs) throws IOException {
        assertCommands(command -> runs.test(command.at("/args/1").asText()));
    }

    private void assertAsItWasPrinted(String run) throws IOException {
        assertCommands(command ->
                command.has("sha256") && command.at("/args/1").asText().equals(run));
    }

    private void assertCommands(Predicate<JsonNode> which) throws IOException {
        List<JsonNode> commands = Fixture.lines(FROZEN.resolve("commands.jsonl")).stream()
                .filter(which)
                .toList();
        assertThat(commands).isNotEmpty();
        for (JsonNode command : commands) {
            Shell.Result result = shell.run(
                    command.get("args").valueStream().map(JsonNode::asText).toArray(String[]::new));

            assertThat(result.exit())
                    .as("%s: %s", command, result.err())
                    .isEqualTo(command.get("exit").asInt());
            if (command.has("sha256")) {
                assertThat(Hash.of(result.out()).toString())
                        .as(command.toString())
                        .isEqualTo(command.get("sha256").asText());
            } else {
                assertThat(result.err()
                                .lines()
                                .filter(line -> line.startsWith("Gate failed"))
                                .count())
                        .as(command.toString())
                        .isEqualTo(command.get("failed").size());
            }
        }
    }
}
