package dev.sillok;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.sillok.circuit.Budget;
import dev.sillok.circuit.Decomposer;
import dev.sillok.circuit.Layer;
import dev.sillok.circuit.Provider;
import dev.sillok.circuit.Provider.Action;
import dev.sillok.circuit.Provider.Receipt;
import dev.sillok.circuit.Provider.Task;
import dev.sillok.circuit.Tracing;
import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.files.PrivateFiles;
import dev.sillok.record.CaseEvent.ProposalRejected;
import dev.sillok.record.CaseEvent.SourcesReceived;
import dev.sillok.record.CaseEvent.TaskAnswered;
import dev.sillok.record.CaseEvent.TaskOpened;
import dev.sillok.record.CaseEvent.VerdictReached;
import dev.sillok.record.CaseEvent.VerdictReopened;
import dev.sillok.record.CaseEvent.WorldAssessed;
import dev.sillok.record.StopReason;
import dev.sillok.replay.Replay;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Report;
import dev.sillok.report.Risk;
import dev.sillok.report.SourceResult;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import dev.sillok.snapshot.Atom;
import dev.sillok.snapshot.Imprint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TraceTest extends Newsroom {
    private static final Source POST = page("post", 3, SANK + citing("wire"));
    private static final Source WIRE =
            page("wire", 2, "At Pellmarsh the storm sank 14 boats, the harbour says." + citing("harbour"));
    private static final Source HARBOUR = page("harbour1", 1, LOG + SANK);
    private static final Source CORRECTED = page("harbour2", 5, LOG + REVISED);

    @Test
    void eachMissingUpstreamIsAnExactTaskAndVerificationWaitsForTheOrigin() {
        ClaimResult claim = trace(POST, HARBOUR, WIRE);

        assertThat(events(TaskOpened.class))
                .extracting(TaskOpened::action)
                .containsExactly(Action.FETCH, Action.FETCH, Action.REANALYSE);
        assertThat(events(TaskAnswered.class))
                .extracting(TaskAnswered::snapshots)
                .containsExactly(List.of(2), List.of(1));
        assertThat(events(VerdictReached.class)).hasSize(1);
        assertThat(claim.origins()).containsExactly("harbour1");
        assertThat(claim.gaps()).isEmpty();
        assertThat(claim.stopReason()).isEqualTo(StopReason.COMPLETE);
    }

    @Test
    void aCorrectionThatArrivesReopensWhatRestedOnTheOldVersion() {
        ClaimResult claim = traceInTurn(new Budget(9, 9, 32, 600), POST, WIRE, HARBOUR, CORRECTED);

        assertThat(events(WorldAssessed.class))
                .extracting(WorldAssessed::verdict)
                .containsExactly(Verdict.SUPPORTED, Verdict.UNRESOLVED, Verdict.CONTRADICTED);
        assertThat(events(VerdictReopened.class)).containsExactly(new VerdictReopened(3));
        assertThat(claim.origins()).containsExactly("harbour2");
        assertThat(claim.evidence()).extracting(ClaimResult.Quote::source).doesNotContain("harbour1");
    }

    @Test
    void aTraceIsNotCompleteWhileARetractionThatNobodyCitesIsUnread() {
        var notice = new Source(
                "notice",
                "Retraction: we withdraw the entry at " + url("harbour") + ".",
                "https://harbour.example/notices",
                null,
                null,
                null);

        ClaimResult claim = trace(page("post", 3, SANK + citing("harbour")), HARBOUR, notice);

        assertThat(claim.world()).isEqualTo(Verdict.UNRESOLVED);
        assertThat(claim.risk().signals()).contains(Risk.Signal.RETRACTED);
    }

    @Test
    void anOriginalThatNoDirectPathReachesIsNoOrigin() {
        ClaimResult claim = trace(
                POST, page("coastguard", 1, "Incident report 7. By Monday at Pellmarsh 14 boats sank in the storm."));

        assertThat(claim.origins()).isEmpty();
        assertThat(claim.world()).isEqualTo(Verdict.UNRESOLVED);
        assertThat(events(TaskAnswered.class))
                .extracting(TaskAnswered::status)
                .containsExactly(Provider.Status.UNAVAILABLE);
    }

    @Test
    void theClaimsOwnPublisherCanCorrectItWithNoOriginInHand() {
        assertThat(trace(page("post1", 1, SANK), page("post2", 2, "Correction. " + REVISED))
                        .world())
                .isEqualTo(Verdict.CONTRADICTED);
        assertThat(trace(page("post1", 1, SANK), page("post2", 2, REVISED)).world())
                .isEqualTo(Verdict.UNRESOLVED);
    }

    @ParameterizedTest
    @CsvSource({"2, 9, 600, round_budget", "9, 2, 600, document_budget"})
    void aVerificationThatWaitedIsNotLostWithTheBudget(int rounds, int documents, int seconds, StopReason reason) {
        ClaimResult claim = traceInTurn(new Budget(rounds, documents, 32, seconds), POST, WIRE, HARBOUR);

        assertThat(claim.verdict()).isEqualTo(Verdict.SUPPORTED);
        assertThat(claim.world()).isEqualTo(Verdict.UNRESOLVED);
        assertThat(claim.stopReason()).isEqualTo(reason);
    }

    @Test
    void norWithTheTime() {
        var hours = new AtomicLong();
        Settings slow = settings().clock(() -> Instant.EPOCH.plus(Duration.ofHours(hours.incrementAndGet())));

        ClaimResult claim = replayed(with(
                slow, sillok -> sillok.check(tracing(Budget.DEFAULT, List.of(List.of("post")), POST, WIRE))));

        assertThat(claim.verdict()).isEqualTo(Verdict.SUPPORTED);
        assertThat(claim.stopReason()).isEqualTo(StopReason.TIME_BUDGET);
    }

    @Test
    void theEvidenceVerdictKeepsToItsScopeAndTheWorldDoesNot() {
        var tracing = new Tracing<>(
                "post", List.of(List.of("post", "harbour2")), List.of("post"), Layer.EVIDENCE, Budget.DEFAULT);
        var sources = List.of(page("post", 3, SANK + citing("harbour")), CORRECTED);

        ClaimResult claim = replayed(check(new Submission(
                List.of(new Claim("boats", SANK, null, List.of("post", "harbour2"), tracing)), sources)));

        assertThat(claim.verdict()).isEqualTo(Verdict.SUPPORTED);
        assertThat(claim.world()).isEqualTo(Verdict.CONTRADICTED);
    }

    static Stream<Arguments> badDeliveries() {
        Task issued = new Task(0, Action.FETCH, url("wire"));
        Receipt sound = new Receipt(issued, Provider.Status.RETURNED, List.of(1));
        return Stream.of(
                arguments(
                        "stale",
                        List.of(
                                sound,
                                new Receipt(
                                        new Task(7, Action.FETCH, url("old")), Provider.Status.UNAVAILABLE, List.of())),
                        List.of(1)),
                arguments("repeated", List.of(sound, sound), List.of(1)),
                arguments(
                        "altered",
                        List.of(new Receipt(
                                new Task(0, Action.FETCH, url("other")), Provider.Status.RETURNED, List.of(1))),
                        List.of(1)),
                arguments("no receipt", List.of(), List.of(1)),
                arguments("does not match", List.of(sound), List.of(2)),
                arguments("not admitted", List.of(sound), List.of(1, 8)),
                arguments("the budget allows", List.of(sound), List.of(1, 2)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("badDeliveries")
    void aDeliveryThatDoesNotAnswerItsTasksIsRejectedWhole(
            String why, List<Receipt> receipts, List<Integer> snapshots) {
        Provider provider = request -> request.intake() == 1
                ? new Provider.Delivery(List.of(), List.of(0), true)
                : new Provider.Delivery(receipts, snapshots, false);
        Submission submission = tracing(new Budget(3, 2, 32, 600), List.of(), POST, WIRE, HARBOUR);

        ClaimResult claim = replayed(with(settings().provider(provider), sillok -> sillok.check(submission)));

        assertThat(List.of(claim.verdict(), claim.world())).containsOnly(Verdict.ERROR);
        assertThat(claim.error()).contains(why);
        assertThat(events(ProposalRejected.class)).hasSize(1);
        assertThat(events(SourcesReceived.class)).hasSize(1);
        assertThat(events(TaskAnswered.class)).isEmpty();
    }

    @Test
    void aCaseFilesVersionNeedsEvidenceThatItExistedAndEveryReasonIsListed() {
        Instant cutoff = Instant.parse("2026-05-10T00:00:00Z");
        Instant late = cutoff.plusSeconds(1);
        List<Source> versions = List.of(
                version("sound", cutoff, cutoff, "archived", cutoff),
                version("dated", cutoff, null, null, late),
                version("asserted", null, cutoff, null, late),
                version("late", late, late, "archived", cutoff));

        Report report = check(new Submission(List.of(new Claim("boats", SANK, cutoff, null)), versions));

        assertThat(report.sources())
                .extracting(source -> Words.join(source.excluded().stream()
                        .map(SourceResult.Excluded::reason)
                        .toList()))
                .containsExactly(
                        "",
                        "version_availability_unknown",
                        "version_availability_unsubstantiated",
                        "published_after_retrieval, published_after_as_of, version_available_after_as_of, available_after_retrieval");
    }

    @Test
    void aTraceCanBeResumedFromEveryOneOfItsCommits() throws IOException {
        ClaimResult whole = traceInTurn(new Budget(9, 9, 32, 600), POST, WIRE, HARBOUR, CORRECTED);
        String log = Files.readString(ledger().resolve("entries.log"));

        for (int cut = log.indexOf("\n#", log.indexOf("\"snapshot_taken\""));
                cut > 0;
                cut = log.indexOf("\n#", cut + 1)) {
            Path killed = copy(ledger(), root.resolve("killed"));
            Files.writeString(killed.resolve("entries.log"), log.substring(0, cut + 1));
            PrivateFiles.deleteTree(home().resolve("pins"));

            try (Sillok sillok = settings().ledger(killed).open()) {
                assertThat(sillok.resume("latest").claims()).containsExactly(whole);
                assertThat(sillok.execute("latest").outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"Not a boat sank., 4, 16", "140 boats sank., 1, 15", "Boats sank: 140, 0, 14"})
    void atomsThatLoseANegationOrADigitAreRejected(String text, int start, int end) {
        var careless = new Decomposer() {
            @Override
            public String version() {
                return "careless-1";
            }

            @Override
            public List<Atom> decompose(String source) {
                return List.of(new Atom(start, end, List.of()));
            }
        };

        Report report = with(
                settings().decomposer(careless),
                sillok -> sillok.check(
                        new Submission(List.of(new Claim("boats", SANK)), List.of(new Source("s", text)))));

        assertThat(replayed(report).error()).contains("leaves out a negation, or part of a figure");
        assertThat(log("atom_extracted")).isEmpty();
        assertThat(log("proposal_rejected")).hasSize(1);
    }

    private static Source version(String id, Instant published, Instant available, String basis, Instant retrieved) {
        return new Source(
                new Imprint(id, null, null, null, null, published, available),
                SANK,
                null,
                new Source.Availability(retrieved, basis));
    }

    @Test
    void aBudgetWithRoomForOneVersionTakesTheLatestAndIsARisk() {
        ClaimResult claim = replayed(
                check(tracing(new Budget(9, 3, 32, 600), List.of(List.of("post")), POST, WIRE, HARBOUR, CORRECTED)));

        assertThat(claim.world()).isEqualTo(Verdict.CONTRADICTED);
        assertThat(claim.risk().signals()).contains(Risk.Signal.CUT_SHORT);
    }
}
