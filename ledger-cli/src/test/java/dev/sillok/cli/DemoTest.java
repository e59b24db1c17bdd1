package dev.sillok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** The demo, checked once by the real model, and then every command that reads it. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class DemoTest {
    private Shell shell;
    private Shell.Result checked;

    @BeforeAll
    void checkTheDemo(@TempDir Path root) {
        shell = new Shell(root);
        checked = shell.run(Shell.checkingTheDemo("json"));
    }

    @Test
    void theDemoHasAllFiveVerdictsWithExactQuotes() throws IOException {
        assertThat(checked.exit()).as(checked.err()).isZero();
        assertThat(checked.err()).contains("5/5", "The report is in the ledger at " + shell.path("ledger"));
        assertThat(checked.json().get("claims"))
                .extracting(claim -> claim.get("verdict").asText())
                .containsExactly("supported", "contradicted", "partial", "conflicting", "unresolved");
        for (JsonNode quote : checked.json().findParents("quote").stream()
                .filter(found -> found.has("source"))
                .toList()) {
            int[] source = Files.readString(Shell.DEMO
                            .resolve("sources")
                            .resolve(quote.get("source").asText()))
                    .codePoints()
                    .toArray();
            int start = quote.get("start").asInt();
            assertThat(quote.get("quote").asText())
                    .isEqualTo(new String(source, start, quote.get("end").asInt() - start));
        }
    }

    @Test
    void theJsonHasTheKeysThatOthersRelyOn() throws IOException {
        assertThat(checked.json().fieldNames()).toIterable().contains("run", "claims", "findings", "coverage");
        assertThat(checked.json().at("/claims/0").fieldNames())
                .toIterable()
                .contains(
                        "id",
                        "text",
                        "verdict",
                        "world",
                        "consensus",
                        "independent_sources",
                        "probabilities",
                        "evidence",
                        "origins",
                        "gaps",
                        "stop_reason");
        assertThat(checked.json().at("/claims/0/evidence/0").fieldNames())
                .toIterable()
                .contains("source", "start", "end", "quote", "stance");
        assertThat(shell.run("verify", "--format", "json").json().fieldNames())
                .toIterable()
                .contains("ok", "entries", "problems");
        for (String line : shell.ok("log", "--format", "json").lines().toList()) {
            assertThat(new ObjectMapper().readTree(line).fieldNames())
                    .toIterable()
                    .contains("position", "type", "actor", "recorded_at", "hash");
        }
    }

    @Test
    void checkReportAndReplayPrintTheSameBytes() {
        assertThat(shell.ok("report", "latest", "--format", "json")).isEqualTo(checked.out());
        for (String format : List.of("text", "json", "md")) {
            String report = shell.ok("--format", format, "report", "latest");
            assertThat(shell.ok("replay", "latest", "--format", format)).isEqualTo(report);
            assertThat(shell.ok("replay", "latest", "--execute", "--format", format))
                    .isEqualTo(report);
        }
    }

    @Test
    void aBundleReplaysInAnotherLocaleZoneAndFolderWithNoModel(@TempDir Path elsewhere) throws Exception {
        var auditor = new Shell(elsewhere);
        shell.ok("export", auditor.path("bundle"));
        auditor.environment.put("SILLOK_MODELS", auditor.path("models"));

        for (String language : List.of("tr", "ar")) {
            List<String> abroad = List.of(
                    "-Duser.language=" + language,
                    "-Duser.country=EG",
                    "-Duser.timezone=Pacific/Chatham",
                    "-Dfile.encoding=US-ASCII",
                    "-Xlog:class+load:file=classes");
            Shell.Result replay =
                    auditor.finish(auditor.process(abroad, "replay", "latest", "--execute", "--ledger", "bundle"));

            assertThat(replay.exit()).as(replay.err()).isZero();
            assertThat(replay.out()).isEqualTo(shell.ok("report", "latest"));
            assertThat(Files.readString(elsewhere.resolve("classes")))
                    .contains("dev.sillok.replay")
                    .doesNotContain("OrtEnvironment", "ai.djl", "java.net.http");
        }
    }

    @Test
    void aGateFailsOnTheVerdictsThatItNames() {
        Shell.Result gated = shell.run("report", "latest", "--fail-on", "Contradicted,conflicting");

        assertThat(gated.exit()).isEqualTo(1);
        assertThat(gated.err()).contains("2 of 5 claims");
        assertThat(gated.out()).contains("CONTRADICTED");
        assertThat(shell.run("report", "latest", "--fail-on", "error").exit()).isZero();
    }

    @Test
    void anEarlierPositionCanBeLookedAtButPassesNoGate() {
        assertThat(shell.ok("report", "latest", "--at", "8")).contains("has not closed", "5 unfinished");
        assertThat(shell.run("report", "latest", "--at", "8", "--fail-on", "contradicted")
                        .exit())
                .isEqualTo(3);
    }

    @Test
    void theAuditCommandsTellWhoSaidWhat() {
        assertThat(shell.ok("runs")).contains("closed", "5 claims", "1 conflicting");
        assertThat(shell.ok("log", "--run", "latest", "--by", "critic", "--type", "case_stopped", "--since", "2020")
                        .lines())
                .hasSize(5);
        assertThat(shell.ok("log", "--run", "latest", "--type", "lineage_found"))
                .isNotEmpty()
                .isEqualTo(shell.ok("log", "--type", "lineage_found"));
        assertThat(shell.ok("log", "--until", "2020-01-01")).isEmpty();
        assertThat(shell.ok("why", "latest", "c2", "--tree"))
                .contains("found claim c2 contradicted", "DeBERTa", "snapshot_taken");
        assertThat(shell.ok("actor", "list")).contains("operator", "recorder", "critic", "subject");
    }

    @Test
    void proofsVerifyWithNothingButTheKey(@TempDir Path elsewhere) throws IOException {
        var auditor = new Shell(elsewhere);
        String key =
                shell.run("checkpoint", "--format", "json").json().get("key").asText();
        String kept = auditor.write("kept", shell.ok("checkpoint"));
        String proof = shell.ok("prove", "7");

        assertThat(auditor.pipe(proof, "verify", "-", "--key", key).out()).contains("OK", "entry 7, a claim_submitted");
        assertThat(auditor.pipe(shell.ok("prove", "--from", kept), "verify", "-", "--key", key, "--checkpoint", kept)
                        .exit())
                .isZero();
        assertThat(auditor.pipe(proof.replace("index 7", "index 6"), "verify", "-", "--key", key)
                        .exit())
                .isEqualTo(1);
        assertThat(auditor.pipe(proof.replace("index 7", "index seven"), "verify", "-", "--key", key)
                        .exit())
                .isEqualTo(2);
    }

    @Test
    void aReportIsNotWrittenOverTheLedger() {
        assertThat(shell.run("report", "latest", "--output", shell.path("ledger/entries.log"))
                        .err())
                .contains("inside the ledger");
        assertThat(shell.run("report", "latest", "--output", shell.path("home/keys/founding"))
                        .exit())
                .isEqualTo(2);
        assertThat(shell.ok("report", "latest", "--format", "md", "--output", shell.path("report.md")))
                .isEmpty();
        assertThat(Path.of(shell.path("report.md"))).content(UTF_8).startsWith("# Fail: ");
    }
}
