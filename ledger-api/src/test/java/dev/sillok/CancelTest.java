package dev.sillok;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.audit.LogFilter;
import dev.sillok.audit.LogLine;
import dev.sillok.circuit.Budget;
import dev.sillok.circuit.Decomposer;
import dev.sillok.circuit.Verdict;
import dev.sillok.coherence.CorpusSubmission;
import dev.sillok.ledger.files.PrivateFiles;
import dev.sillok.replay.Replay;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import dev.sillok.snapshot.Atom;
import dev.sillok.verify.Trust;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CancelTest extends Newsroom {
    private static RunReport cancelAndClose(Sillok sillok, String run) {
        sillok.serving().cancel(run);
        RunReport report = sillok.finish(run);
        Replay replay = sillok.execute(run);
        assertThat(replay.outcome()).as(replay::toString).isEqualTo(Replay.Outcome.IDENTICAL);
        assertThat(sillok.audit().verify(Trust.NONE).problems()).isEmpty();
        return report;
    }

    /** Kills the ledger's one run after each of its commits in turn, and closes it with no judge at hand. */
    private void assertCanBeCancelledAfterEveryCommit(String run, String opening) throws IOException {
        String log = Files.readString(ledger().resolve("entries.log"));
        int closed = log.indexOf("\"run_closed\"");
        for (int cut = log.indexOf("\n#", log.indexOf(opening)); cut < closed; cut = log.indexOf("\n#", cut + 1)) {
            Path killed = copy(ledger(), root.resolve("killed"));
            Files.writeString(killed.resolve("entries.log"), log.substring(0, cut + 20));
            PrivateFiles.deleteTree(home().resolve("pins"));

            try (Sillok sillok =
                    new Settings(Map.of()).ledger(killed).home(home()).open()) {
                cancelAndClose(sillok, run);

                assertThat(sillok.audit()
                                .log(new LogFilter(null, null, Set.of(), null, null))
                                .map(LogLine::type)
                                .dropWhile(type -> !type.equals("run_cancelled")))
                        .isSubsetOf("run_cancelled", "case_stopped", "run_closed", "report_issued", "seal");
            }
        }
    }

    private static Source[] story() {
        return new Source[] {page("post", 2, SANK + citing("harbour")), page("harbour", 1, LOG + SANK)};
    }

    @Test
    void aCheckClosesWhereverItStood() throws IOException {
        var claims = List.of(new Claim("boats", SANK), new Claim("cited", REVISED, null, List.of("harbour")));

        assertCanBeCancelledAfterEveryCommit(
                check(new Submission(claims, List.of(story()))).run(), "run_opened");
    }

    @Test
    void soDoesATrace() throws IOException {
        assertCanBeCancelledAfterEveryCommit(
                check(tracing(Budget.DEFAULT, List.of(List.of("post")), story()))
                        .run(),
                "run_opened");
    }

    @Test
    void andTheCheckOfAReport() throws IOException {
        assertCanBeCancelledAfterEveryCommit(
                check(ManuscriptTest.of(ManuscriptTest.REPORT, MILL, BRIDGE)).run(), "run_opened");
    }

    @Test
    void andACoherenceRunWithNoProposals() throws IOException {
        var proposing = new CorpusSubmission(CoherenceTest.RECORD.corpus(), List.of(), List.of(MILL), null, true);
        String run = with(sillok -> sillok.coherence().scan(proposing)).run();

        assertThat(log("merge_proposed")).isNotEmpty();
        assertCanBeCancelledAfterEveryCommit(run, "coherence_opened");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRunThatLostAJudgedClaimToRedactionStillCloses(boolean cancelled) {
        String run = abandonRun();
        try (Sillok sillok = settings().open()) {
            sillok.keeper().redactClaim(run, "pond", "defamatory");
            if (cancelled) {
                sillok.serving().cancel(run);
            }

            assertThat(sillok.resume(run).closed()).isTrue();
        }
        assertThat(verify().problems()).isEmpty();
    }

    @Test
    void afterAChangeOfDecomposerAnOpenRunCanBeCancelledAndClosed() {
        String run = abandonRun();
        Settings changed = settings().decomposer(new Decomposer() {
            @Override
            public String version() {
                return "another";
            }

            @Override
            public List<Atom> decompose(String text) {
                throw new AssertionError("closing needs no decomposer");
            }
        });
        assertThatThrownBy(() -> with(changed, sillok -> sillok.resume(run))).hasMessageContaining("sillok cancel");

        var report = (Report) with(changed, sillok -> cancelAndClose(sillok, run));

        assertThat(report.claims()).extracting(ClaimResult::verdict).contains(Verdict.SUPPORTED, Verdict.ERROR);
    }
}
