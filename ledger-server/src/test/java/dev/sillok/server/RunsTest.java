package dev.sillok.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.sillok.Request;
import dev.sillok.Serving;
import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.audit.LogFilter;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.report.View;
import dev.sillok.report.views.RunSummary;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import dev.sillok.server.TestServer.Reply;
import dev.sillok.server.config.ServerOptions;
import java.net.URI;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RunsTest extends Served {
    private static final String KEY = "Idempotency-Key";

    @Override
    void configure(Settings settings, ServerOptions options) {
        options.queue(4);
    }

    private long count(String run, String type) {
        return server.sillok()
                .audit()
                .log(new LogFilter(run, null, Set.of(type), null, null))
                .count();
    }

    @Test
    void aKeyGivesTheSameRunAfterARestartAndRefusesAnotherBody() {
        Reply first = server.post(Role.SUBJECT, "/api/runs?wait=60", TestServer.CHECK, KEY, "monday");
        server.restart();
        Reply again = server.post(Role.SUBJECT, "/api/runs", TestServer.CHECK.replace("\n", "   "), KEY, "monday");

        assertThat(List.of(first.status(), again.status())).containsExactly(202, 200);
        assertThat(again.header("Location")).isEqualTo("/api/runs/" + first.at("/run"));
        assertProblem(server.post(Role.SUBJECT, "/api/runs", claims(1), KEY, "monday"), 422, KEY);
        assertThat(server.sillok().runs()).hasSize(1);
        assertThat(server.post(server.enrol("other"), "/api/runs", claims(1), KEY, "monday")
                        .status())
                .isEqualTo(202);
        assertSound(first.at("/run"));
    }

    @Test
    void requestsThatRaceUnderOneKeyOpenOneRun() {
        List<CompletableFuture<Reply>> replies = IntStream.range(0, 3)
                .mapToObj(n -> CompletableFuture.supplyAsync(
                        () -> server.send(
                                form(Role.SUBJECT, "/api/runs?wait=60", Part.text("claims", null, "It sails."))
                                        .header(KEY, "k")),
                        task -> new Thread(task).start()))
                .toList();

        assertThat(replies).extracting(reply -> reply.join().at("/state")).containsOnly("finished");
        assertThat(replies).extracting(reply -> reply.join().status()).containsExactlyInAnyOrder(202, 200, 200);
        assertThat(server.sillok().runs()).hasSize(1);
    }

    @Test
    void aKeyIsNotSpentByABodyThatWasRefused() {
        assertProblem(server.post(Role.SUBJECT, "/api/runs", "{\"claims\": [\" \"]}", KEY, "k"), 422, "claims");

        assertThat(server.post(Role.SUBJECT, "/api/runs", TestServer.CHECK, KEY, "k")
                        .status())
                .isEqualTo(202);
    }

    @Test
    void aCancelledRunNamesItsStopAndPassesNoGate() {
        String run = holdRun(claims(40));
        server.post(Role.SUBJECT, "/api/runs/" + run + "/cancel", "");
        server.post(Role.SUBJECT, "/api/runs/" + run + "/cancel", "");
        server.judge.release();

        assertThat(over(run).at("/state")).isEqualTo("cancelled");
        assertThat(server.get(Role.SUBJECT, "/api/runs/" + run + "/report").at("/claims/39/stop_reason"))
                .isEqualTo("cancelled");
        assertThat(server.get(Role.SUBJECT, "/api/runs/" + run + "/gate?fail_on=contradicted")
                        .at("/passed"))
                .isEqualTo("false");
        assertThat(server.get(Role.AUDITOR, "/api/entries?type=run_cancelled")
                        .json()
                        .findValuesAsText("actor"))
                .containsExactly("subject");
        assertThat(server.judge.asked.get()).isLessThan(40);
        assertSound(run);
    }

    @Test
    void aFullQueueSaysWhenToComeBackAndAQueuedRunIsCancelledAtOnce() {
        holdRun(claims(1));
        holdRun(claims(2));
        server.post(Role.SUBJECT, "/api/runs", claims(3));
        Reply queued = server.post(Role.SUBJECT, "/api/runs", claims(4));
        Reply refused = server.post(Role.SUBJECT, "/api/runs", claims(5));

        assertThat(queued.at("/state")).isEqualTo("queued");
        assertProblem(refused, 429, "");
        assertThat(refused.header("Retry-After")).isEqualTo("5");
        assertThat(server.sillok().runs()).hasSize(4);
        assertThat(server.post(Role.SUBJECT, "/api/runs/latest/cancel", "").at("/state"))
                .isEqualTo("cancelled");
        assertThat(server.post(Role.SUBJECT, "/api/runs", claims(5)).status()).isEqualTo(202);
    }

    @Test
    void cancellingAFinishedRunChangesNothing() {
        String run = server.check(TestServer.CHECK);

        assertThat(server.post(Role.SUBJECT, "/api/runs/" + run + "/cancel", "").at("/state"))
                .isEqualTo("finished");
        assertThat(count(run, "run_cancelled")).isZero();
    }

    /** Stops the server while the judge holds a question, which it answers only then. */
    private String handBack() {
        server.judge.hold();
        var waiting = CompletableFuture.supplyAsync(() -> server.post(Role.SUBJECT, "/api/runs?wait=60", claims(40)));
        await().until(() -> server.judge.asked.get() > 0);
        var stopping = CompletableFuture.runAsync(server.server()::close);
        await().until(() -> server.post(Role.SUBJECT, "/api/runs", "{}").status() == 503);
        server.judge.release();
        stopping.join();
        assertThat(waiting.join().at("/closed"))
                .as("whoever waited hears how it stands")
                .isEqualTo("false");
        String run = waiting.join().at("/run");
        assertThat(server.sillok().serving().unfinished())
                .extracting(RunSummary::run)
                .containsExactly(run);
        return run;
    }

    @Test
    void aRestartTakesUpWhatAStopHandedBackAndJudgesNoClaimTwice() {
        String run = handBack();
        server.restart();

        Reply over = over(run);
        assertThat(over.at("/verdicts/supported")).as(over.text() + server.log).isEqualTo("40");
        assertThat(count(run, "verdict_reached")).isEqualTo(40);
        assertThat(server.judge.asked.get()).isEqualTo(40);
        assertSound(run);
    }

    @Test
    void aRunOfAnotherJudgeIsLeftAndSaysWhy() {
        String run = handBack();
        server.judge.model = "another";
        server.restart();

        assertThat(over(run).at("/state")).isEqualTo("failed");
        assertThat(over(run).at("/error")).contains("another judge");
    }

    @Test
    void pagesOfRunsHoldEachOnceAndAlsoThoseOfOtherProcesses() {
        var runs = new ArrayList<String>();
        for (int n = 1; n <= 4; n++) {
            runs.add(0, server.check(claims(n)));
        }
        try (Sillok other = server.another()) {
            runs.add(
                    0,
                    other.check(new Submission(List.of(new Claim("c", "It sails.")), List.of()))
                            .run());
        }
        var listed = new ArrayList<String>();
        for (String before = "1000000"; !before.equals("null"); ) {
            Reply page = server.get(Role.AUDITOR, "/api/runs?limit=2&before=" + before);
            listed.addAll(page.json().findValuesAsText("run"));
            before = page.at("/next");
        }

        assertThat(listed).isEqualTo(runs);
    }

    @Test
    void aPortThatIsTakenIsRefused() {
        var taken = new ServerOptions().port(URI.create(server.url()).getPort());

        assertThatThrownBy(() -> Server.start(server.sillok(), taken))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("cannot listen");
    }

    @Test
    void aKeyWhoseRunWasCutOffWhileItOpenedGetsANewOne() {
        var request = new Request("k", Hash.of("body"));
        var submission = new Submission(List.of(new Claim("c", "It sails.")), List.of(new Source("s", "It sails.")));
        long entries = server.sillok().audit().size();
        InstantSource dying = () -> {
            if (server.sillok().audit().size() > entries) {
                throw new IllegalStateException("killed after the first commit");
            }
            return Instant.now();
        };
        try (Sillok killed = new Settings(Map.of())
                .ledger(folder.resolve("ledger"))
                .home(folder.resolve("home"))
                .judge(server.judge)
                .clock(dying)
                .open()) {
            assertThatThrownBy(() -> killed.serving().open(submission, null, request))
                    .hasMessageContaining("killed");
        }

        String run = server.sillok().serving().open(submission, null, request).run();

        assertThat(server.sillok().runs()).hasSize(2);
        assertThat(server.sillok().serving().earlier(request)).hasValue(run);
    }

    @Test
    void anActorWhoFillsTheQueueKeepsNoOtherOut() {
        holdRun(claims(1));
        IntStream.range(0, 3).forEach(n -> server.post(Role.SUBJECT, "/api/runs", claims(2)));
        String other = server.enrol("other");

        assertProblem(server.post(Role.SUBJECT, "/api/runs", claims(1)), 429, "");
        assertThat(server.post(other, "/api/runs", claims(1)).status()).isEqualTo(202);
        assertProblem(server.post(other, "/api/runs", claims(1)), 429, "");
    }

    @Test
    void aKeyThatOpenedASearchForContradictionsIsNotTakenForACheck() {
        String rows =
                "{\"claims\": [{\"id\": \"a\", \"subject\": \"ferry\", \"relation\": \"sails\", \"object\": \"noon\"}]}";
        assertThat(server.post(Role.SUBJECT, "/api/coherence?wait=60", rows, KEY, "k")
                        .status())
                .isEqualTo(202);

        assertProblem(server.post(Role.SUBJECT, "/api/runs", rows, KEY, "k"), 422, KEY);
        assertThat(server.post(Role.SUBJECT, "/api/coherence", rows, KEY, "k").status())
                .isEqualTo(200);
    }

    @Test
    void textsWithNoTableAreComparedAsProse() {
        String texts = """
                {"sources": [{"id": "a", "text": "The Heron ferry has 90 seats."},
                             {"id": "b", "text": "The Heron ferry has 120 seats."}]}""";

        assertThat(server.post(Role.SUBJECT, "/api/coherence?wait=60", texts).status())
                .isEqualTo(202);

        assertThat(server.sillok().project("latest", View.ISSUED).findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.sources()).containsExactly("a", "b"));
        assertProblem(server.post(Role.SUBJECT, "/api/coherence", "{}"), 400, "claims");
    }

    @Test
    void whoeverOpensAKeysRunSecondIsToldThatItRepeats() {
        var request = new Request("k", Hash.of("body"));
        var submission = new Submission(List.of(new Claim("c", "It sails.")), List.of());

        var first = server.sillok().serving().open(submission, null, request);

        assertThat(first.repeated()).isFalse();
        assertThat(server.sillok().serving().open(submission, null, request))
                .isEqualTo(new Serving.Opened(first.run(), true));
    }

    @Test
    void aClaimWithNoSourceIsCountedAsNotChecked() {
        String run = server.check("""
        {"claims": [{"id": "a", "text": "The ferry has a cinema.", "sources": ["s"]},
                    {"id": "b", "text": "The ferry has a pool.", "sources": ["late"]}],
         "sources": [{"id": "s", "text": "The ferry sails at noon."},
                     {"id": "late", "text": "The ferry has a pool.", "published_at": "2030-01-01"}],
         "as_of": "2020"}""");

        assertThat(over(run).json().get("verdicts")).hasToString("{\"not_checked\":1,\"unresolved\":1}");
        assertThat(server.sillok().runs().get(0).text()).endsWith("2 claims, 1 not checked, 1 unresolved");
        assertThat(server.sillok().report(run).coverage().withoutSources()).isOne();
    }
}
