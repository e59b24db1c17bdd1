package dev.sillok;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.audit.LogLine;
import dev.sillok.coherence.Corpus;
import dev.sillok.coherence.CorpusSubmission;
import dev.sillok.coherence.scan.Delta;
import dev.sillok.coherence.scan.Finding;
import dev.sillok.findings.FindingRule;
import dev.sillok.format.Format;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.Text;
import dev.sillok.record.CorpusEvent.RowRejected;
import dev.sillok.record.MergeEvent.MergeConfirmed;
import dev.sillok.record.MergeEvent.MergeProposed;
import dev.sillok.record.Rules;
import dev.sillok.record.RunEvent.CoherenceOpened;
import dev.sillok.record.RunEvent.RunClosed;
import dev.sillok.record.Streams;
import dev.sillok.record.coherence.Merge;
import dev.sillok.record.coherence.Period;
import dev.sillok.record.coherence.Relation;
import dev.sillok.record.coherence.StructuredClaim;
import dev.sillok.replay.Replay;
import dev.sillok.report.At;
import dev.sillok.report.CoherenceReport;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import dev.sillok.report.View;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class CoherenceTest extends Desk {
    private static final Merge SAME_OFFICE =
            new Merge("m1", Merge.Kind.ENTITY, "Governor of Varnow", "Varnow governorship", Merge.Status.PROPOSED);
    private static final Corpus CORPUS = new Corpus(
            List.of(
                    new StructuredClaim(
                            "c1", "Oda Fenwright", "office", "Governor of Varnow", Period.of("2019", "2024"), "memoir"),
                    new StructuredClaim(
                            "c2",
                            "Oda Fenwright",
                            "office",
                            "Varnow governorship",
                            Period.of("2020", "2022"),
                            "interview")),
            List.of(new Relation("office", Relation.Cardinality.FUNCTIONAL)));
    static final CorpusSubmission RECORD = new CorpusSubmission(CORPUS, List.of(SAME_OFFICE));

    private CoherenceReport scan(CorpusSubmission submission) {
        return with(sillok -> sillok.coherence().scan(submission));
    }

    private Delta decide(Settings settings, Merge.Status decision) {
        return with(settings, sillok -> sillok.coherence().decide("latest", List.of("m1"), decision, null));
    }

    private RunReport project(View view) {
        return with(sillok -> sillok.project("latest", view));
    }

    @Test
    void aReportStandsAtItsCloseAndEachDecisionCanBeReversed() {
        CoherenceReport issued = scan(RECORD);

        Delta confirmed = decide(settings(), Merge.Status.CONFIRMED);
        long position = log("merge_confirmed").get(0).position();
        assertThat(confirmed.removed()).isEqualTo(issued.findings());
        assertThat(project(View.ISSUED)).isEqualTo(issued);
        assertThat(notices).singleElement().asString().contains("m1 confirmed", "0 findings added, 1 removed");

        assertThat(decide(settings(), Merge.Status.REJECTED).added()).hasSize(1);
        assertThat(project(View.at(At.LATEST)).findings()).singleElement().matches(finding -> !finding.isConditional());
        assertThat(project(View.at(At.position(position))).findings()).isEmpty();
        decide(settings(), Merge.Status.PROPOSED);
        assertThat(project(View.at(At.LATEST)).findings()).isEqualTo(issued.findings());
        assertThat(with(sillok -> sillok.execute("latest")).outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
        assertThat(verify().problems()).isEmpty();
    }

    @Test
    void anAlternateAndARepeatedDecisionWriteNothing() {
        scan(RECORD);
        int entries = log().size();

        RunReport alternate = project(new View(null, Set.of("m1"), Set.of(), null));
        decide(settings(), Merge.Status.PROPOSED);

        assertThat(alternate.findings()).isEmpty();
        assertThat(alternate.coherence().delta().removed()).hasSize(1);
        assertThat(log()).hasSize(entries);
    }

    @Test
    void aSubjectCannotMergeOrCloseInItsOwnCaseWhateverItsRoles() {
        with(sillok -> sillok.keeper().enrol("oda", Set.of(Role.SUBJECT, Role.REVIEWER), null));
        String run = with(sillok -> sillok.coherence().scan(RECORD, "oda")).run();
        int entries = log().size();

        assertThatThrownBy(() -> decide(settings().actor("oda"), Merge.Status.CONFIRMED))
                .hasMessageContaining("in its own case");
        assertThatThrownBy(() -> with(
                        settings().actor("oda"), sillok -> sillok.coherence().scan(RECORD)))
                .hasMessageContaining("in its own case");
        assertThatThrownBy(() -> append("oda", Streams.RUN.stream(run), new RunClosed()))
                .hasMessageContaining("in its own case");
        assertThat(log()).hasSize(entries);

        long position = forge("oda", keyOf("oda"), Streams.MERGES.stream(run), new MergeConfirmed(0, null));
        assertThat(verify().problems())
                .singleElement()
                .asString()
                .contains("entry " + position, "merge_confirmed in its own case");
    }

    @Test
    void historyInWhichASubjectClosedItsOwnRunDoesNotVerify() {
        scan(RECORD);
        append("subject", "run/forged", new CoherenceOpened("subject", 0, 0, 0, 0, 0, null, false, Rules.CURRENT, ""));

        forge("subject", keyOf("subject"), "run/forged", new RunClosed());

        assertThat(verify().problems()).singleElement().asString().contains("run_closed in its own case");
    }

    @Test
    void theSystemProposesAndCannotConfirm() {
        CoherenceReport report = scan(new CorpusSubmission(CORPUS, List.of(), List.of(), null, true));

        assertThat(report.findings().get(0).dissolvedBy()).containsExactly(List.of("m1"));
        assertThat(log("merge_proposed")).extracting(LogLine::actor).containsExactly("recorder");
        assertThatThrownBy(() -> decide(settings().actor("recorder"), Merge.Status.CONFIRMED))
                .hasMessageContaining("reviewer");
        assertThat(with(sillok -> sillok.execute("latest")).outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
    }

    @Test
    void aClosedRunTakesNoMoreRows() {
        String run = scan(RECORD).run();

        assertThatThrownBy(() -> append(
                        "operator", Streams.CORPUS.stream(run, 1), new RowRejected(9, Text.of("late"), Text.of("x"))))
                .hasMessageContaining("closed");
    }

    @Test
    void executingNamesAProposalThatTheSystemWouldNotMake() {
        scan(RECORD);
        append("operator", "run/cut", new CoherenceOpened("subject", 0, 0, 0, 0, 0, null, false, Rules.CURRENT, ""));
        append(
                "recorder",
                "merges/cut",
                new MergeProposed(
                        0,
                        Text.of("m1"),
                        Merge.Kind.ENTITY,
                        Text.of("a"),
                        Text.of("b"),
                        List.of(Merge.Reason.SAME_WORDS)));
        with(sillok -> sillok.finish("cut"));

        assertThat(with(sillok -> sillok.replay("cut")).outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
        assertThat(with(sillok -> sillok.execute("cut")).findings())
                .singleElement()
                .asString()
                .contains("the proposal of merges differs");
    }

    @Test
    void aRunThatLacksRowsIsClosedAsIncomplete() {
        scan(RECORD);
        append("operator", "run/cut", new CoherenceOpened("subject", 5, 0, 1, 0, 0, null, false, Rules.CURRENT, ""));

        assertThat(project(View.ISSUED).shortfall()).get().asString().contains("sillok resume cut");
        assertThat(with(sillok -> sillok.finish("cut")).shortfall())
                .get()
                .asString()
                .contains("may lack rows");
        assertThat(notices).anyMatch(notice -> notice.endsWith("run the command again"));
    }

    @Test
    void redactionReachesRowsMergesReportsAndViews() throws IOException {
        scan(RECORD);
        assertThat(holding(ledger(), "governorship")).isNotEmpty();

        with(sillok -> sillok.keeper().redactContaining("varnow governorship", "on request"));

        assertThat(with(Sillok::runs)).singleElement().matches(run -> !run.isCheck() && run.claims() == 2);
        assertThat(project(View.ISSUED).shortfall()).contains("2 rows redacted or withheld");
        assertThat(with(sillok -> sillok.execute("latest")).outcome()).isEqualTo(Replay.Outcome.INCOMPLETE);
        assertThat(holding(ledger(), "governorship")).isEmpty();
        assertThat(verify().problems()).isEmpty();
    }

    @Test
    void oneRunsBundleReplaysAloneAndItsEntriesHoldNoText() throws IOException {
        check(STORY);
        CoherenceReport issued = scan(RECORD);
        Path bundle = root.resolve("bundle");
        with(sillok -> sillok.audit().export(bundle, "latest"));

        Replay replay = with(stranger().ledger(bundle), sillok -> sillok.execute("latest"));

        assertThat(replay.outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
        assertThat(replay.report()).isEqualTo(issued);
        assertThat(holding(bundle, "millpond")).isEmpty();
        assertThat(Files.readString(bundle.resolve("entries.jsonl")))
                .doesNotContain("Fenwright", "Varnow", "memoir", "office");
    }

    @Test
    void sourcesThatDisagreeAreFindingsOfACheckWithTheSameMerges() {
        var sources = List.of(
                new Source("wire", "The storm at Tolvane sank 14 boats."),
                new Source("agency", "The storm at Tolvane sank 9 boats."),
                new Source("paper", "The Norrow gale wrecked 30 boats."));
        var claims = List.of(
                new Claim("sank", "The storm at Tolvane sank 14 boats.", null, List.of("wire", "agency")),
                new Claim("gale", "The Norrow gale wrecked 30 boats.", null, List.of("paper")));

        Report report = check(new Submission(claims, sources));

        assertThat(report.findings()).singleElement().satisfies(finding -> {
            assertThat(finding.rule()).isEqualTo(FindingRule.RECEPTION);
            assertThat(finding.statements())
                    .extracting(Finding.Statement::object)
                    .containsExactlyInAnyOrder("14", "9");
            assertThat(new String(Format.TEXT.render(report), UTF_8)).contains(finding.id());
        });
        with(sillok -> sillok.coherence()
                .propose(
                        "latest",
                        Merge.Kind.ENTITY,
                        "The storm at Tolvane sank … boats.",
                        "The Norrow gale wrecked … boats."));
        assertThat(project(new View(null, Set.of("m1"), Set.of(), null))
                        .coherence()
                        .delta()
                        .added())
                .singleElement()
                .matches(crowd -> crowd.sides().size() == 3);
        assertThat(with(sillok -> sillok.execute("latest")).outcome()).isEqualTo(Replay.Outcome.IDENTICAL);

        with(sillok -> sillok.keeper().redactClaim("latest", "gale", "on request"));
        List<Merge> left = with(sillok -> sillok.coherence().recorded("latest"));
        assertThat(left).isEmpty();
    }
}
