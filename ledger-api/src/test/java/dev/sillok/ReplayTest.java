package dev.sillok;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.audit.LogLine;
import dev.sillok.circuit.Verdict;
import dev.sillok.format.Format;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.files.PrivateFiles;
import dev.sillok.ledger.transparency.Checkpoint;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.CaseEvent.VerdictReached;
import dev.sillok.record.Rules;
import dev.sillok.record.RunEvent.ReportIssued;
import dev.sillok.record.RunEvent.RunClosed;
import dev.sillok.replay.Replay;
import dev.sillok.report.At;
import dev.sillok.report.Report;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ReplayTest extends Desk {
    @Test
    void replayNeedsNothingButTheEntriesAndTheirContent() throws IOException {
        Report issued = check(STORY);
        PrivateFiles.deleteTree(ledger().resolve("views"));
        PrivateFiles.deleteTree(ledger().resolve("index"));
        judge.asked.clear();

        Replay replay = with(stranger(), sillok -> sillok.execute("latest"));

        assertThat(replay.outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
        for (Format format : Format.values()) {
            assertThat(format.render(replay.report())).isEqualTo(format.render(issued));
        }
        assertThat(judge.asked).isEmpty();
    }

    @Test
    void aReportStandsWhereItsRunClosed() {
        Report issued = check(STORY);
        with(sillok -> sillok.respond(issued.run(), "ghost", "It was a figure of speech."));
        check(STORY);

        assertThat(with(sillok -> sillok.report(issued.run())).equals(issued)).isTrue();
        assertThat(notices).anyMatch(notice -> notice.contains("--at latest"));
        assertThat(with(sillok -> sillok.report(issued.run(), At.LATEST)).responses())
                .extracting(Report.Response::claim)
                .containsExactly("ghost");
        assertThat(with(sillok -> sillok.replay(issued.run())).outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
    }

    @Test
    void anEarlierPositionOrTimeShowsTheRunAsItThenStood() {
        var ticks = new AtomicLong();
        with(settings().clock(() -> Instant.ofEpochSecond(ticks.incrementAndGet())), sillok -> sillok.check(STORY));
        LogLine firstStop = log("case_stopped").get(0);

        for (At at : List.of(At.position(firstStop.position()), At.time(firstStop.recordedAt()))) {
            Report then = with(sillok -> sillok.report("latest", at));
            assertThat(then.closed()).isFalse();
            assertThat(then.coverage().checked()).isEqualTo(1);
        }
        assertThatThrownBy(() -> with(sillok -> sillok.report("latest", At.position(0))))
                .hasMessageContaining("had not begun");
        assertThatThrownBy(() -> with(sillok -> sillok.report("latest", At.position(9999))))
                .hasMessageContaining("no position 9999");
    }

    @Test
    void anIssuedReportThatTheHistoryDoesNotGiveIsShownAsADiff() {
        String run = abandonRun();
        append("recorder", "run/" + run, new RunClosed());
        Report report = with(sillok -> sillok.report(run));
        String flattering = new String(Format.TEXT.render(report), UTF_8).replace("Checked", "Confirmed");
        append(
                "recorder",
                "run/" + run,
                new ReportIssued(
                        new Checkpoint("elsewhere", 1, Hash.of("")),
                        Map.of("text", Content.of(flattering)),
                        Rules.CURRENT,
                        "0.0.1"));

        Replay replay = with(sillok -> sillok.replay(run));

        assertThat(replay.outcome()).isEqualTo(Replay.Outcome.DIFFERS);
        assertThat(replay.findings().get(0)).contains("a checkpoint that is not the ledger's");
        assertThat(replay.findings().get(1)).contains("\n-Confirmed", "\n+Checked");
    }

    @Test
    void executingNamesTheFirstDecisionThatTheLoopWouldNotHaveMade() {
        String run = abandonRun();
        append("critic", "case/" + run + "/0", new VerdictReached(2, Verdict.CONTRADICTED, Map.of(), List.of(), null));
        with(sillok -> sillok.resume(run));

        assertThat(with(sillok -> sillok.replay(run)).outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
        Replay executed = with(sillok -> sillok.execute(run));
        assertThat(executed.outcome()).isEqualTo(Replay.Outcome.DIFFERS);
        assertThat(executed.findings().get(0))
                .contains("claim pond differs", "recorded: verdict_reached", "replayed: nothing");
    }

    @Test
    void aRunThatIssuedNoReportCannotReplayAsIdentical() {
        String run = abandonRun();

        assertThat(with(sillok -> sillok.execute(run)).outcome()).isEqualTo(Replay.Outcome.INCOMPLETE);
    }
}
