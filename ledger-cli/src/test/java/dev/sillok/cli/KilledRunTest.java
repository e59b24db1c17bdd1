package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KilledRunTest {
    @Test
    void aKilledCheckVerifiesAndResumesWithItsOwnModel(@TempDir Path root) throws Exception {
        var shell = new Shell(root);
        String claims = shell.write(
                "claims.jsonl",
                IntStream.range(0, 24)
                        .mapToObj(n -> "{\"id\":\"c%s\",\"text\":\"The ferry carries %s cars.\"}\n".formatted(n, n))
                        .collect(Collectors.joining()));
        String source = shell.write("notice.txt", "The ferry carries 18 cars.");

        killOnceAClaimIsDone(shell, "check", claims, "--sources", source, "--model", "fast");

        shell.ok("verify");
        assertThat(shell.run("report", "latest").exit()).isEqualTo(3);
        assertThat(shell.run("report", "latest", "--actor", "subject").exit()).isEqualTo(2);
        List<String> answered =
                shell.ok("log", "--type", "passage_weighed").lines().toList();

        assertThat(shell.ok("resume", "latest")).contains("Checked 24 of 24", "1 supported");

        assertThat(shell.ok("log", "--type", "passage_weighed").lines().toList())
                .startsWith(answered.toArray(String[]::new));
        shell.ok("replay", "latest", "--execute");
        shell.ok("verify");
    }

    @Test
    void aKilledSetOfAnswersResumesUnderItsOwnGateAndReplaysByteForByte(@TempDir Path root) throws Exception {
        var shell = new Shell(root);
        String rows = shell.write(
                "answers.csv",
                "contexts,answer\n" + LimitUser.numbered(40, "The ferry carries 18 cars.,The ferry carries # cars.\n"));

        killOnceAClaimIsDone(shell, "answers", rows, "--model", "fast", "--min-passed", "0.5");

        assertThat(shell.run("report", "latest").exit()).isEqualTo(3);
        Shell.Result resumed = shell.run("resume", "latest", "--format", "json");
        assertThat(resumed.exit()).isEqualTo(1);
        assertThat(resumed.err()).contains("--min-passed 0.5: 1 of 40 answers passed");
        assertThat(shell.ok("replay", "latest", "--execute", "--format", "json"))
                .isEqualTo(resumed.out());
        assertThat(shell.ok("report", "latest", "--format", "csv"))
                .isEqualTo(shell.ok("answers", rows, "--model", "fast", "--format", "csv"));
        shell.ok("verify");
    }

    private static void killOnceAClaimIsDone(Shell shell, String... args) throws Exception {
        Path log = shell.root.resolve("ledger/entries.log");
        Process check = shell.process(List.of(), args).start();
        try {
            await().atMost(Duration.ofMinutes(10))
                    .pollInterval(Duration.ofMillis(5))
                    .until(() -> !check.isAlive()
                            || (Files.exists(log) && Files.readString(log).contains("case_stopped")));
        } finally {
            check.destroyForcibly().waitFor();
        }
    }
}
