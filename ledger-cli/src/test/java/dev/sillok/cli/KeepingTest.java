package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.ledger.files.PrivateFiles;
import dev.sillok.ledger.witness.LoopbackWitness;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The operator's commands, and the exit codes that an auditor's script reads. */
class KeepingTest {
    private Shell shell;

    @BeforeEach
    void startALedger(@TempDir Path root) {
        shell = new Shell(root);
        shell.ok("actor", "enrol", "agent", "--role", "subject");
    }

    @Test
    void aWitnessCosignsGrowthAndRefusesARollback() throws IOException {
        String key =
                shell.run("checkpoint", "--format", "json").json().get("key").asText();
        Path log = shell.root.resolve("ledger/entries.log");
        byte[] earlier = Files.readAllBytes(log);
        try (var witness = new LoopbackWitness("witness.example", key)) {
            String url = witness.url().toString();
            shell.ok("checkpoint", "--witness", url, "--witness-key", witness.key());
            shell.ok("actor", "rotate", "agent");
            String kept = shell.write("kept", shell.ok("checkpoint", "--witness", url));
            assertThat(shell.ok("verify", "--checkpoint", kept, "--witness-key", witness.key()))
                    .contains("witness.example saw", "completeness is proven");

            Files.write(log, earlier);
            PrivateFiles.deleteTree(shell.root.resolve("home/pins"));
            Shell.Result rolledBack = shell.run("checkpoint", "--witness", url);

            assertThat(rolledBack.exit()).isEqualTo(1);
            assertThat(rolledBack.err()).contains("rollback or a fork");
            assertThat(rolledBack.out()).isEmpty();
        }
    }

    @Test
    void aCutLedgerFailsEveryCommandUntilItForks() throws IOException {
        Path log = shell.root.resolve("ledger/entries.log");
        byte[] earlier = Files.readAllBytes(log);
        shell.ok("actor", "revoke", "agent", "--reason", "retired");
        Files.write(log, earlier);

        assertThat(shell.run("verify", "--format", "json").json().get("ok").asBoolean())
                .isFalse();
        for (String command : List.of("verify", "log", "runs", "checkpoint")) {
            assertThat(shell.run(command).exit()).as(command).isEqualTo(1);
        }
        shell.ok("fork", "--reason", "restored");
        assertThat(shell.ok("verify")).contains("forked at entry");
    }

    @Test
    void aRunGoesFromItsSubjectThroughRedactionToAnotherLedger() throws IOException {
        String source = shell.write("mill.txt", "The mill grinds barley. Its keeper is Tamsin Quill.");
        shell.ok(
                "check",
                "--claim",
                "Tamsin Quill keeps the mill.",
                "--sources",
                source,
                "--model",
                "fast",
                "--actor",
                "agent",
                "--offline");
        shell.pipe("Thank you.\n", "respond", "latest", "-", "--actor", "agent");
        assertThat(shell.ok("report", "latest", "--at", "latest")).contains("SUPPORTED", "Thank you.");
        assertThat(shell.run("redact", "--containing", "Quill", "--reason", "private", "--actor", "agent")
                        .exit())
                .isEqualTo(2);

        shell.ok("redact", "--containing", "Quill", "--reason", "private");
        shell.ok("export", shell.path("bundle"));
        shell.ok("import", shell.path("bundle"), "--ledger", shell.path("copy"));

        assertThat(shell.ok("verify", "--ledger", shell.path("copy"))).contains("redacted");
        Shell.Result replay = shell.run("replay", "latest", "--ledger", shell.path("copy"));
        assertThat(replay.exit()).isEqualTo(3);
        assertThat(replay.err()).contains("redacted by operator");
        assertThat(replay.out()).doesNotContain("Quill");
    }
}
