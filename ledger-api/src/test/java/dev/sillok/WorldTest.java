package dev.sillok;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.sillok.circuit.Budget;
import dev.sillok.circuit.Layer;
import dev.sillok.circuit.Verdict;
import dev.sillok.record.CaseEvent.VerdictReached;
import dev.sillok.record.CaseEvent.WorldAssessed;
import dev.sillok.record.Consensus;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Flag;
import dev.sillok.report.Provenance;
import dev.sillok.report.Report;
import dev.sillok.report.Risk;
import dev.sillok.run.Source;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WorldTest extends Newsroom {
    private static final String WIRE =
            SANK + " Divers began work on the wrecks at first light, and the fish market stayed shut all week.";
    private static final String OWN_WORDS =
            "By Monday it was plain that at Pellmarsh 14 boats sank in the storm, most of them small.";

    @Test
    void oneStoryInTenReprintsIsIsolated() {
        ClaimResult claim = check(reprints(10).toArray(Source[]::new));

        assertThat(claim.verdict()).isEqualTo(Verdict.SUPPORTED);
        assertWorld(claim, Verdict.UNRESOLVED, Consensus.ISOLATED, 1);
        assertThat(claim.provenance().voices())
                .singleElement()
                .extracting(Provenance.Origin::texts)
                .isEqualTo(10);
    }

    @Test
    void anIndependentReportIsFoundBehindAHundredReprints() {
        ClaimResult claim = check(Stream.concat(reprints(100), Stream.of(page("beacon", 2, OWN_WORDS)))
                .toArray(Source[]::new));

        assertWorld(claim, Verdict.SUPPORTED, Consensus.ESTABLISHED, 2);
        assertThat(judge.asked).hasSizeLessThan(8);
    }

    @Test
    void aClaimThatEndsInAnErrorKeepsNoWorldVerdictAndFeedsNoFinding() throws SQLException {
        Source[] sources = {
            page("post", 2, SANK + citing("harbour")),
            page("harbour", 1, LOG + REVISED),
            page("harbour2", 3, LOG + "Recount. " + SANK)
        };
        var both = List.of("post", "harbour");
        assertThat(check(tracing(Budget.DEFAULT, List.of(both), sources[0], sources[1]))
                        .findings())
                .isNotEmpty();
        judge.before = question -> {
            if (question.passage().contains("Recount")) {
                throw new IllegalStateException("out of memory");
            }
        };

        Report report = check(tracing(Budget.DEFAULT, List.of(both, List.of("harbour2")), sources));

        assertThat(events(VerdictReached.class))
                .extracting(VerdictReached::verdict)
                .contains(Verdict.CONFLICTING);
        assertThat(events(WorldAssessed.class))
                .extracting(WorldAssessed::verdict)
                .contains(Verdict.CONTRADICTED);
        assertThat(replayed(report).world()).isEqualTo(Verdict.ERROR);
        assertThat(report.findings()).isEmpty();
        assertThat(with(sillok -> sillok.audit().why("latest", "boats")).text(true))
                .contains("critic finished with claim boats: judge error")
                .doesNotContain("world_assessed");
        try (var views = DriverManager.getConnection("jdbc:h2:file:" + ledger().resolve("views/views"));
                var rows = views.createStatement().executeQuery("select world from claims where verdict = 'error'")) {
            assertThat(rows.next()).isTrue();
            assertThat(rows.getString(1)).isEqualTo("error");
        }
    }

    @Test
    void onePublisherIsOneOrigin() {
        var other = new Source("blog", OWN_WORDS, "https://blog.beacon.example/boats", null, null, null);

        assertWorld(check(page("beacon", 1, SANK), other), Verdict.UNRESOLVED, Consensus.ISOLATED, 1);
    }

    @Test
    void twoWordingsOfOneUnseenSourceAreOneOriginAndOneTask() {
        ClaimResult claim =
                check(page("post", 1, SANK + citing("harbour")), page("beacon", 1, OWN_WORDS + citing("harbour")));

        assertWorld(claim, Verdict.UNRESOLVED, Consensus.ISOLATED, 1);
        assertThat(claim.gaps()).containsExactly(new ClaimResult.Gap(Layer.WORLD, "fetch", url("harbour")));
    }

    @Test
    void retellingsOfTwoUnseenSourcesSettleNothing() {
        ClaimResult claim =
                check(page("post", 1, SANK + citing("harbour")), page("beacon", 1, OWN_WORDS + citing("coastguard")));

        assertThat(claim.world()).isEqualTo(Verdict.UNRESOLVED);
    }

    @Test
    void threeReprintsDoNotOutvoteAnotherAgency() {
        ClaimResult claim =
                check(Stream.concat(reprints(3), Stream.of(page("agency", 1, REVISED + " Source: Quillhaven Press.")))
                        .toArray(Source[]::new));

        assertThat(claim.verdict()).isEqualTo(Verdict.CONFLICTING);
        assertWorld(claim, Verdict.CONFLICTING, Consensus.CONTESTED, 1);
        assertThat(claim.provenance().voices()).hasSize(2);
        assertThat(claim.provenance().values())
                .extracting(Provenance.Value::value)
                .containsExactlyInAnyOrder("14 boats", "9 boats");
    }

    @Test
    void theWorldFollowsTheOriginalAndNotItsRetellings() {
        ClaimResult claim = check(page("post", 2, SANK + citing("harbour")), page("harbour", 1, LOG + REVISED));

        assertThat(claim.verdict()).isEqualTo(Verdict.CONFLICTING);
        assertWorld(claim, Verdict.CONTRADICTED, Consensus.UNSUPPORTED, 0);
        assertThat(claim.origins()).containsExactly("harbour");
        assertThat(claim.provenance().trail())
                .extracting(Provenance.Step::figures, Provenance.Step::changed)
                .containsExactly(tuple(List.of("14 boats"), false), tuple(List.of("9 boats"), true));
    }

    @Test
    void aStoryThatCitesTwoRecordsDoesNotMakeThemOne() {
        ClaimResult claim = check(
                page("post", 2, SANK + citing("harbour") + "\n" + citing("coastguard")),
                page("harbour", 1, LOG + SANK),
                page("coastguard", 1, "Incident report 7. " + OWN_WORDS));

        assertWorld(claim, Verdict.SUPPORTED, Consensus.ESTABLISHED, 2);
        assertThat(claim.origins()).containsExactlyInAnyOrder("harbour", "coastguard");
    }

    @Test
    void anOriginThatDoesNotSayItSilencesItsRetellings() {
        ClaimResult claim =
                check(page("post", 2, SANK + citing("harbour")), page("harbour", 1, LOG + "Wind south-west."));

        assertThat(claim.verdict()).isEqualTo(Verdict.SUPPORTED);
        assertWorld(claim, Verdict.UNRESOLVED, Consensus.UNSUPPORTED, 0);
        assertThat(claim.risk().signals()).contains(Risk.Signal.UNBACKED);
    }

    @Test
    void aRetractedSourceStillSaysSoAndSettlesNothing() {
        var retracted = new Source("paper", LOG + SANK, null, "Retracted: storm losses", null, null);
        var mended = new Source("paper", LOG + SANK + " Erratum: a name was misspelt.");

        ClaimResult claim = check(retracted);

        assertThat(claim.verdict()).isEqualTo(Verdict.SUPPORTED);
        assertWorld(claim, Verdict.UNRESOLVED, Consensus.UNSUPPORTED, 0);
        assertThat(claim.risk().signals()).contains(Risk.Signal.RETRACTED);
        assertThat(check(mended).world()).isEqualTo(Verdict.SUPPORTED);
    }

    @Test
    void aStoryThatTellsOfARetractionIsNotRetracted() {
        assertThat(check(page("harbour", 1, LOG + SANK + " An old survey report was retracted."))
                        .world())
                .isEqualTo(Verdict.SUPPORTED);
    }

    @Test
    void anotherPublishersNoticeCountsForTheLinkBesideIt() {
        Source record = page("harbour", 1, LOG + SANK);
        String link = "See " + url("harbour") + " for the entry. ";

        assertThat(check(record, page("watch", 2, "The harbour's log was withdrawn. " + link))
                        .world())
                .isEqualTo(Verdict.UNRESOLVED);
        assertThat(check(record, page("watch", 2, link + "It rained. It cleared. A kelp study was withdrawn."))
                        .world())
                .isEqualTo(Verdict.SUPPORTED);
    }

    @Test
    void aCitedSourceThatDisputesTheOriginalIsAConflict() {
        assertThat(check(
                                page("post", 2, SANK + citing("harbour") + "\n" + citing("insurer")),
                                page("harbour", 1, LOG + SANK),
                                page("insurer", 1, REVISED))
                        .world())
                .isEqualTo(Verdict.CONFLICTING);
    }

    @Test
    void circularCitationIsAFinding() {
        ClaimResult claim =
                check(page("post", 1, SANK + citing("beacon")), page("beacon", 1, OWN_WORDS + citing("post")));

        assertWorld(claim, Verdict.UNRESOLVED, Consensus.ISOLATED, 1);
        assertThat(with(sillok -> sillok.report("latest")).flags())
                .extracting(Flag::rule, Flag::sources)
                .containsExactly(tuple("circular_citation", List.of("post", "beacon")));
    }

    @Test
    void aLinkThatHasNothingToDoWithTheClaimIsNoUpstream() {
        ClaimResult claim =
                check(page("harbour", 1, LOG + SANK + " Moorings can be booked at https://moorings.example/book."));

        assertWorld(claim, Verdict.SUPPORTED, Consensus.ISOLATED, 1);
        assertThat(claim.gaps()).isEmpty();
    }

    @Test
    void anEyewitnessIsNoOriginForAllElseOnThePage() {
        String seen = "It was a long week. I saw it myself. ";

        assertThat(check(page("diary", 1, seen + SANK)).origins()).containsExactly("diary");
        assertThat(check(page("diary", 1, seen + "Then came rain. ".repeat(12) + SANK))
                        .origins())
                .isEmpty();
    }

    private static Stream<Source> reprints(int count) {
        return IntStream.range(0, count).mapToObj(n -> page("paper" + n + "x", 1, "(Norrowire) - " + WIRE));
    }

    private static void assertWorld(ClaimResult claim, Verdict world, Consensus consensus, int independent) {
        assertThat(List.<Object>of(claim.world(), claim.consensus(), claim.independentSources()))
                .containsExactly(world, consensus, independent);
    }
}
