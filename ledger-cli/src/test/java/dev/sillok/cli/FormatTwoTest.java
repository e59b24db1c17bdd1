package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.ledger.postgres.ScratchServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What Sillok 0.2.0 wrote stays readable for good. If one of these fails, mend the code and never the fixture. */
class FormatTwoTest {
    private static final Path FROZEN = Path.of("../fixtures/format-2");
    private static final String DIGEST = "430617f8ea3b79e60c5d0076d2b3742c66ffa7aee41cffb508aaa1e6fd87a773";
    private static final String REDACTED = "05d2cdfeee58";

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
    @ValueSource(strings = {"ledger", "bundle", "postgres"})
    void itVerifiesAndEveryRunGivesTheBytesThatItIssued(String place) throws IOException {
        if (place.equals("postgres")) {
            shell.environment.put("SILLOK_LEDGER", ScratchServer.get().newDatabase());
            shell.ok("import", shell.path("bundle"));
        } else {
            shell.environment.put("SILLOK_LEDGER", shell.path(place));
        }

        String key = Files.readString(FROZEN.resolve("key")).strip();
        shell.ok("verify", "--key", key, "--checkpoint", shell.path("kept.checkpoint"));
        List<String> runs =
                shell.ok("runs").lines().map(line -> line.split(" ")[0]).toList();
        assertThat(runs).hasSize(12).contains(REDACTED);
        for (String run : runs) {
            Shell.Result replay = shell.run("replay", run);
            assertThat(replay.exit()).as(replay.err()).isEqualTo(run.equals(REDACTED) ? 3 : 0);
        }
    }

    @Test
    void itGivesBackEveryByteAndGoesOnUnderNewKeys() throws IOException {
        shell.ok("fork", "--lost-keys");
        shell.ok("demo");
        shell.ok("replay", "latest", "--execute");
        shell.ok("export", shell.path("again"));

        shell.ok("verify");
        assertThat(Files.readString(shell.root.resolve("again/entries.jsonl")))
                .startsWith(Files.readString(FROZEN.resolve("bundle/entries.jsonl")));
    }
}
