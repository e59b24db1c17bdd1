package dev.sillok.cli;

import static dev.sillok.ledger.postgres.ScratchServer.sql;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.sillok.ledger.postgres.ScratchServer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KilledWorkerTest {
    private static final int CLAIMS = 24;
    private static final Duration LONG = Duration.ofMinutes(2);

    @Test
    void noClaimIsLostOrJudgedTwiceWhenAWorkerIsKilledAndTheDatabaseRestarts(@TempDir Path root) throws Exception {
        var answers = new Semaphore(0, true);
        var workers = new ArrayList<Process>();
        try (var yard = new Yard(root)) {
            yard.thinking = () -> answers.acquireUninterruptibly();
            yard.shell.ok("actor", "enrol", "ada", "--role", "auditor");
            for (String name : List.of("one", "two", "three")) {
                workers.add(yard.machine(Files.createDirectory(root.resolve(name)))
                        .process(
                                List.of("-XX:+UseSerialGC"),
                                yard.judged("worker", "--lease", "4", "--concurrency", "2"))
                        .start());
            }
            await().atMost(LONG)
                    .failFast(() -> !workers.stream().allMatch(Process::isAlive))
                    .until(() -> sql(yard.url, """
                    select count(*) from (select from sillok_tokens where owner is not null group by owner having count(*) >= 20) fair""").equals("3"));

            var check = yard.submit(CLAIMS);
            await().atMost(LONG).until(() -> {
                if (yard.count("case_stopped") < 4 && answers.hasQueuedThreads()) {
                    answers.release();
                }
                return yard.count("case_stopped") >= 4 && answers.getQueueLength() == 6; // Two with each worker.
            });
            workers.get(0).destroyForcibly().waitFor();
            ScratchServer.get().crash();
            answers.release(Integer.MAX_VALUE / 2); // The answers arrive while there is nowhere to record them.
            ScratchServer.get().start();

            Shell.Result result = check.join();
            assertThat(result.exit()).as(result.err()).isZero();
            assertThat(Yard.each("verdict", result)).hasSize(CLAIMS).containsOnly("supported");
            assertThat(result.out()).isEqualTo(yard.shell.ok("report", "latest", "--format", "json"));
            assertThat(yard.count("verdict_reached")).isEqualTo(CLAIMS);
            assertThat(yard.count("model_called")).isEqualTo(CLAIMS);
            assertThat(yard.model.requests).hasSizeGreaterThanOrEqualTo(CLAIMS + 2);
            yard.assertWhole(CLAIMS);

            // The run may end before the dead worker's idle segments are taken over.
            await().atMost(LONG)
                    .until(() -> sql(yard.url, "select count(distinct owner) from sillok_tokens")
                            .equals("2"));
            assertThat(workers.subList(1, 3)).allMatch(Process::isAlive).allSatisfy(Process::destroy);
            workers.forEach(worker -> worker.onExit().join());
            assertThat(sql(yard.url, "select count(owner) from sillok_tokens")).isEqualTo("0");
        } finally {
            workers.forEach(Process::destroyForcibly);
        }
    }
}
