package dev.sillok;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.ledger.files.PrivateFiles;
import dev.sillok.ledger.transparency.SignedCheckpoint;
import dev.sillok.replay.Replay;
import dev.sillok.report.Report;
import dev.sillok.run.Submission;
import dev.sillok.verify.Trust;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class ResumeTest extends Desk {
    @Test
    void resumingAsksTheJudgeNothingTwiceAndEndsAsAWholeRunWould() {
        String run = abandonRun();

        Report resumed = with(sillok -> sillok.resume(run));

        assertThat(judge.asked).doesNotHaveDuplicates();
        assertThat(resumed.claims()).isEqualTo(check(STORY).claims());
        assertThat(with(sillok -> sillok.execute(run)).outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
        assertThat(verify().problems()).isEmpty();
    }

    @Test
    void aRunCanBeResumedFromEveryOneOfItsCommits() throws IOException {
        Report whole = check(STORY);
        String log = Files.readString(ledger().resolve("entries.log"));
        int sourcesRecorded = log.indexOf("\"snapshot_taken\"");

        for (int cut = log.indexOf("\n#", sourcesRecorded); cut > 0; cut = log.indexOf("\n#", cut + 1)) {
            Path killed = copy(ledger(), root.resolve("killed"));
            Files.writeString(killed.resolve("entries.log"), log.substring(0, cut + 20));
            PrivateFiles.deleteTree(home().resolve("pins"));

            try (Sillok sillok = settings().ledger(killed).open()) {
                assertThat(sillok.resume(whole.run()).claims()).isEqualTo(whole.claims());
                assertThat(sillok.execute(whole.run()).outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
                assertThat(sillok.audit().verify(Trust.NONE).problems()).isEmpty();
            }
        }
    }

    @Test
    void aRunEndsWithTheJudgeThatItBeganWith() {
        String run = abandonRun();
        judge.model = "kinder";

        assertThatThrownBy(() -> with(sillok -> sillok.resume(run))).hasMessageContaining("must end with the same");
    }

    @Test
    void resumingAFinishedRunAddsNothing() {
        Report report = check(STORY);
        SignedCheckpoint before = checkpoint();

        assertThat(with(sillok -> sillok.resume("latest")).claims()).isEqualTo(report.claims());
        assertThat(checkpoint()).isEqualTo(before);
    }

    @Test
    void ofTwoProcessesOnOneRunOneStopsAndSaysWhy() {
        var once = new AtomicBoolean();
        judge.before = question -> {
            if (once.compareAndSet(false, true)) {
                with(settings().judge(new WordJudge()), sillok -> sillok.resume("latest"));
            }
        };

        assertThatThrownBy(() -> check(new Submission(List.of(POND), STORY.sources())))
                .isInstanceOf(CancellationException.class)
                .hasMessageContaining("another process");
        assertThat(with(sillok -> sillok.execute("latest")).outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
    }
}
