package dev.sillok.cli;

import static dev.sillok.ledger.postgres.ScratchServer.sql;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.app.judge.Calling;
import dev.sillok.check.retrieval.LuceneRetriever;
import dev.sillok.circuit.ClaimSplitter;
import dev.sillok.circuit.Retriever;
import dev.sillok.ledger.postgres.ScratchServer;
import dev.sillok.ledger.postgres.WorkerRegistry;
import dev.sillok.server.Server;
import dev.sillok.server.config.ServerOptions;
import dev.sillok.server.worker.Worker;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Workers in this process, each with its own connections, home and judge. */
class WorkersTest {
    private final List<String> log = new CopyOnWriteArrayList<>();
    private final Map<Worker, Sillok> workers = new HashMap<>();
    private final CountDownLatch answer = new CountDownLatch(1);
    private Yard yard;

    @BeforeEach
    void start(@TempDir Path root) {
        yard = new Yard(root);
    }

    @AfterEach
    void stop() {
        answer.countDown();
        List.copyOf(workers.keySet()).forEach(this::close);
        Optional.ofNullable(yard).ifPresent(Yard::close);
    }

    private Settings settings() {
        return new Settings(yard.shell.environment)
                .home(yard.shell.root.resolve("home" + workers.size()))
                .calling(new Calling().baseUrl(yard.model.url()).concurrency(2))
                .model("m")
                .notices(log::add);
    }

    private Worker worker(Settings settings, int lease, int grace) {
        Sillok sillok = settings.open();
        Worker worker = Worker.start(sillok, new Worker.Options(lease, grace, log::add), () -> log.add("unfit"));
        workers.put(worker, sillok);
        return worker;
    }

    private Worker worker() {
        return worker(settings(), 60, 30);
    }

    private void close(Worker worker) {
        worker.close();
        workers.remove(worker).close();
    }

    private static ConditionFactory soon() {
        return await().atMost(Duration.ofMinutes(1));
    }

    private void holdAnswers() {
        yard.thinking = () -> Uninterruptibles.awaitUninterruptibly(answer);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "check ../fixtures/report/report.md --sources ../fixtures/report/sources",
                "trace ../fixtures/demo/case.json"
            })
    void workersReachWhatOneProcessWould(String command) throws IOException {
        List<Worker> two = List.of(worker(), worker());
        soon().until(() -> two.stream().allMatch(worker -> worker.segments() == 32));

        Shell.Result shared = yard.start((command + " --offline").split(" ")).join();
        Shell.Result alone = yard.shell.run(
                yard.judged((command + " --offline --format json --ledger " + yard.shell.path("files")).split(" ")));

        assertThat(shared.exit()).as(shared.err()).isEqualTo(alone.exit());
        for (String part : List.of("claims", "findings", "coverage")) {
            assertThat(shared.json().get(part))
                    .isNotNull()
                    .isEqualTo(alone.json().get(part));
        }
        yard.assertWhole(shared.json().get("claims").size());
    }

    @Test
    void aSlowCallKeepsItsSegmentEvenWhenAnotherWorkerJoins() throws IOException {
        holdAnswers();
        worker(settings().calling(new Calling().baseUrl(yard.model.url()).concurrency(8)), 3_600, 30);
        var check = yard.submit(8);
        soon().until(() -> yard.model.requests.size() == 8);
        Worker second = worker(settings(), 3_600, 30);
        soon().until(() -> second.segments() > 0);

        // Half of each lease has run, and every segment must be renewed, also those that the first is to give up.
        Instant aged = Instant.now().minus(30, ChronoUnit.MINUTES).truncatedTo(ChronoUnit.SECONDS);
        ScratchServer.sql(yard.url, "update %s set timestamp = '%s'".formatted(WorkerRegistry.TOKENS, aged));
        soon().until(() -> ScratchServer.sql(
                        yard.url,
                        "select count(*) from %s where timestamp = '%s'".formatted(WorkerRegistry.TOKENS, aged))
                .equals("0"));
        answer.countDown();

        assertThat(check.join().exit()).isZero();
        assertThat(yard.model.requests).hasSize(8);
    }

    @Test
    void aCancelledRunKeepsTheAnswersInHandAndAsksNoMore() throws IOException {
        holdAnswers();
        worker();
        var check = yard.submit(6);
        soon().until(() -> yard.model.requests.size() == 2);

        yard.shell.ok("cancel", "latest");
        answer.countDown();

        assertThat(check.join().exit()).isEqualTo(3);
        assertThat(Yard.each("stop_reason", check.join()))
                .filteredOn("cancelled"::equals)
                .hasSize(4);
        assertThat(yard.model.requests).hasSize(2);
        yard.assertWhole(6);
    }

    @Test
    void aClaimThatAlwaysFailsEndsInAnErrorAndFreesItsSegment() throws IOException {
        var tries = new AtomicInteger();
        worker(settings().retriever(failingAt(Yard.claim(0), tries)), 60, 30);

        Shell.Result result = yard.submit(66).join(); // The 65th claim shares the first one's segment.

        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.json().at("/claims/0/stop_reason").asText()).isEqualTo("worker_error");
        assertThat(Yard.each("verdict", result)).filteredOn("supported"::equals).hasSize(65);
        assertThat(tries).hasValue(3);
        assertThat(log).anyMatch(line -> line.contains("no room"));
        yard.assertWhole(66);
    }

    @ParameterizedTest
    @CsvSource({"3, 1, the workers failed at it 3 times", "4, 0, the workers could not finish"})
    void aClaimThatHasKilledItsWorkersIsGivenUpUnread(int deaths, int closed, String message) throws IOException {
        var check = yard.submit(2);
        soon().ignoreExceptions().until(() -> yard.count("share_queued") == 2);
        sql(
                yard.url,
                "insert into sillok_attempts select position + 1, %s from sillok_commits where stream like 'queue/%%'"
                        .formatted(deaths));

        worker();

        assertThat(check.join().exit()).isEqualTo(3);
        assertThat(check.join().out() + check.join().err()).contains(message);
        soon().until(() -> yard.count("verdict_reached") == 1);
        assertThat(yard.count("run_closed")).isEqualTo(closed);
        assertThat(yard.shell.run(yard.judged("resume", "latest")).exit()).isEqualTo(3 * closed);
        yard.assertWhole(2);
    }

    @Test
    void aRunThatNoWorkerCanTakeSaysSoAndCanStillBeCancelledAndClosed() throws IOException {
        var notices = new CopyOnWriteArrayList<String>();
        yard.shell.setup = settings -> settings.notices(notices::add);
        var check = yard.submit(2);
        soon().until(() -> notices.stream().anyMatch(notice -> notice.startsWith("no worker has this run's judge")));

        yard.shell.ok("cancel", "latest");
        assertThat(yard.shell.run("resume", "latest", "--workers").exit()).isEqualTo(3);

        assertThat(Yard.each("stop_reason", check.join())).containsOnly("cancelled");
        assertThat(yard.shell.run("log", "--run", "latest").out()).contains("share_queued");
        yard.assertWhole(2);
    }

    /** With an error that no claim's own guard catches. */
    private static Retriever failingAt(String claim, AtomicInteger tries) {
        return snapshots -> {
            Retriever.Index index = new LuceneRetriever().index(snapshots);
            return new Retriever.Index() {
                @Override
                public void close() {
                    index.close();
                }

                @Override
                public List<Retriever.Passage> search(Retriever.Query query) {
                    if (query.toString().contains(claim)) {
                        tries.incrementAndGet();
                        throw new OutOfMemoryError("no room");
                    }
                    return index.search(query);
                }
            };
        };
    }

    @Test
    void aWorkerWithAnotherJudgeSaysSoAndLeavesTheRunToOneThatHasIt() throws IOException {
        worker(settings().model("another"), 60, 30);
        var check = yard.submit(3);
        soon().until(() -> log.stream().anyMatch(line -> line.contains("is left to workers that have its judge")));
        assertThat(yard.model.requests).isEmpty();

        worker();

        assertThat(check.join().exit()).isZero();
        assertThat(yard.model.requests)
                .allMatch(request -> request.body().get("model").asText().equals("m"));
    }

    @Test
    void soDoesAWorkerWithAnotherSplitter() throws IOException {
        worker(settings().splitter(ClaimSplitter.of("none", claim -> List.of())), 60, 30);
        var check = yard.submit(1);
        soon().until(() -> log.stream().anyMatch(line -> line.contains("is left to workers")));
        assertThat(yard.model.requests).isEmpty();

        worker();

        assertThat(check.join().exit()).isZero();
    }

    @Test
    void aRunsCapHoldsAcrossWorkersAndAHandover() throws IOException {
        var asked = new AtomicInteger();
        yard.thinking = () -> {
            if (asked.incrementAndGet() == 2) {
                Uninterruptibles.awaitUninterruptibly(answer);
            }
        };
        Worker first = worker();
        var check = yard.submit(12, "--max-model-calls", "5");
        soon().until(() -> asked.get() == 2);
        var closing = CompletableFuture.runAsync(() -> close(first));
        soon().until(() -> !first.isRunning());
        answer.countDown();
        closing.join();
        assertThat(asked.get()).isLessThan(5);

        worker();
        worker();

        assertThat(Yard.each("stop_reason", check.join()))
                .filteredOn("model_call_budget"::equals)
                .hasSize(7);
        assertThat(yard.model.requests).hasSize(5);
        yard.assertWhole(12);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aWorkerThatStopsCommitsWhatComesInTimeAndHandsTheRestBackAtOnce(boolean inTime) throws IOException {
        holdAnswers();
        Worker first = worker(settings(), 3600, inTime ? 30 : 0);
        var check = yard.submit(5);
        soon().until(() -> yard.model.requests.size() == 2);

        var closing = CompletableFuture.runAsync(() -> close(first));
        soon().until(() -> inTime ? !first.isRunning() : closing.isDone());
        answer.countDown();
        closing.join();

        assertThat(yard.count("case_stopped")).isEqualTo(inTime ? 2 : 0);
        assertThat(sql(yard.url, "select count(owner) from sillok_tokens")).isEqualTo("0");
        worker(settings(), 3600, 30);
        assertThat(check.join().exit()).isZero();
        assertThat(yard.model.requests).hasSize(inTime ? 5 : 7);
    }

    @Test
    void aClaimThatIsRedactedWhileItIsJudgedDoesNotKeepItsRunOpen() throws IOException {
        holdAnswers();
        worker();
        var check = yard.submit(2);
        soon().until(() -> yard.model.requests.size() == 2);

        yard.shell.ok("redact", "--run", "latest", "--claim", "c0", "--reason", "private");
        answer.countDown();

        assertThat(check.join().exit()).isEqualTo(3);
        assertThat(check.join().json().at("/claims/1/verdict").asText()).isEqualTo("supported");
        assertThat(yard.count("claim_dropped")).isOne();
        yard.shell.ok("verify");
    }

    @Test
    void aWorkerWhoseKeyIsRevokedStopsAndBlamesNoClaim() throws IOException {
        holdAnswers();
        Worker first = worker();
        var check = yard.submit(1);
        soon().until(() -> yard.model.requests.size() == 1);

        yard.shell.ok("actor", "enrol", "critic2", "--role", "critic"); // Its key is in the submitter's home alone.
        yard.shell.ok("actor", "revoke", "critic", "--reason", "lost");
        answer.countDown();

        soon().until(() -> log.contains("unfit"));
        assertThatThrownBy(first::checkFailure).hasMessageContaining("needs a critic");
        close(first);
        worker(settings().home(yard.shell.root.resolve("home")), 60, 30);
        assertThat(check.join().exit()).isZero();
    }

    @Test
    void aServerCanLeaveItsChecksToWorkers() throws Exception {
        try (Sillok sillok = settings().workers(true).open();
                Server server = Server.start(sillok, new ServerOptions().port(0))) {
            var request = HttpRequest.newBuilder(URI.create(server.url() + "/api/runs?wait=60"))
                    .header("Authorization", "Bearer " + server.lendToken())
                    .header("Content-Type", "application/json")
                    .POST(HttpRequest.BodyPublishers.ofString("""
                            {"claims": ["The ferry sails at noon."], "sources": [{"id": "s", "text": "The ferry sails at noon."}]}"""));
            var reply = HttpClient.newHttpClient().sendAsync(request.build(), HttpResponse.BodyHandlers.ofString());
            soon().until(() -> yard.count("share_queued") == 1);
            assertThat(yard.model.requests).isEmpty();

            worker();

            assertThat(reply.join().body()).contains("\"finished\"");
            yard.assertWhole(1);
        }
    }

    @Test
    void whatCouldNeverWorkIsRefusedAtOnce() throws IOException {
        yard.shell.ok("actor", "enrol", "ada", "--role", "auditor");
        Shell keyless = yard.machine(Files.createDirectory(yard.shell.root.resolve("keyless")));
        keyless.environment.remove("SILLOK_KEY");
        String files = yard.shell.path("files");

        assertThat(keyless.run(yard.judged("worker")).err()).contains("no such actor's private key");
        assertThat(keyless.run("worker", "--max-tokens", "9").err()).contains("belong to a run");
        assertThat(keyless.run("worker", "--lease", "1").err()).contains("--lease");
        assertThat(keyless.run("worker", "--ledger", files).err()).contains("PostgreSQL");
        assertThat(keyless.run("check", "--claim", "So.", "--workers", "--ledger", files)
                        .err())
                .contains("PostgreSQL");
        assertThat(Path.of(files)).doesNotExist();
    }
}
