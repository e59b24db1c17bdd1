package dev.sillok;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.sillok.format.Format;
import dev.sillok.gates.Policy;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.Text;
import dev.sillok.record.Streams;
import dev.sillok.record.WaiverEvent.FindingWaived;
import dev.sillok.record.WaiverEvent.WaiverCarried;
import dev.sillok.replay.Replay;
import dev.sillok.report.At;
import dev.sillok.report.Report;
import dev.sillok.report.View;
import dev.sillok.report.Waiver;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class WaiverTest extends Desk {
    private static final Policy STRICT = Policy.failingOn("any");

    private List<Waiver> waive(Settings settings, String run, String... ids) {
        return with(settings, sillok -> sillok.waive(run, List.of(ids), "Local lore, and marked as such.", null));
    }

    private boolean passes(Settings settings, String run) {
        return with(settings, sillok -> sillok.hold(sillok.project(run, View.ISSUED), STRICT))
                .failures()
                .isEmpty();
    }

    private boolean passes(String run) {
        return passes(settings(), run);
    }

    @Test
    void aWaiverPassesTheGateAndChangesNoVerdictAndNoIssuedByte() {
        Report issued = check(STORY);
        assertThat(passes("latest")).isFalse();

        waive(settings(), "latest", claim(issued, "ghost").findingId());

        Report latest = with(sillok -> sillok.report("latest", At.LATEST));
        assertThat(passes("latest")).isTrue();
        assertThat(latest.claims()).isEqualTo(issued.claims());
        assertThat(new String(Format.TEXT.render(latest), UTF_8)).contains("Waived by operator", "Local lore");
        assertThat(Format.JSON.render(with(sillok -> sillok.report("latest")))).isEqualTo(Format.JSON.render(issued));
        assertThat(with(sillok -> sillok.execute("latest")).outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
        assertThat(verify().ok()).isTrue();
    }

    @Test
    void anIdOutlivesEditsElsewhereAndItsWaiverIsCarriedIntoABundleOfTheLaterRun() {
        String id = claim(check(STORY), "ghost").findingId();
        waive(settings(), "latest", "ghost");

        Report later = check(new Submission(List.of(new Claim("c1", GHOST.text()), ARCHES), List.of(BRIDGE, MILL)));

        assertThat(claim(later, "c1").findingId()).isEqualTo(id);
        assertThat(later.waivers())
                .extracting(Waiver::finding, Waiver::author, Waiver::carried)
                .containsExactly(tuple(id, "operator", true));
        assertThat(passes(later.run())).isTrue();
        with(sillok -> sillok.audit().export(root.resolve("bundle"), later.run()));
        assertThat(with(stranger().ledger(root.resolve("bundle")), sillok -> sillok.execute(later.run()))
                        .outcome())
                .isEqualTo(Replay.Outcome.IDENTICAL);

        assertThat(root.resolve("bundle/entries.jsonl")).content().doesNotContain(id, "Local lore");
    }

    @Test
    void aWaiverIsNotCarriedToAnotherVerdictAnotherSubjectOrASecondCopyOfItsClaim() {
        check(STORY);
        waive(settings(), "latest", "ghost");
        with(sillok -> sillok.keeper().enrol("rival", Set.of(Role.SUBJECT), null));
        var sighting = new Source("sighting", GHOST.text());

        assertThat(check(new Submission(List.of(GHOST), List.of(sighting))).waivers())
                .isEmpty();
        assertThat(with(sillok -> sillok.check(STORY, "rival")).waivers()).isEmpty();
        assertThat(passes(check(new Submission(List.of(GHOST, new Claim("again", GHOST.text())), STORY.sources()))
                        .run()))
                .isFalse();
    }

    @Test
    void aWithdrawalReachesEveryRunThatHasTheWaiverAndAllLaterOnes() {
        String first = check(STORY).run();
        waive(settings(), first, "ghost");
        String second = check(STORY).run();

        with(sillok -> sillok.withdraw(first, List.of("ghost"), "The lore was invented."));

        assertThat(List.of(first, second, check(STORY).run())).noneMatch(this::passes);
        assertThat(with(sillok -> sillok.report(second, At.LATEST))
                        .waivers()
                        .get(0)
                        .text())
                .contains("withdrawn by operator", "invented");
        assertThat(with(sillok -> sillok.execute(second)).outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
        assertThatThrownBy(() -> with(sillok -> sillok.withdraw(first, List.of("ghost"), "Again.")))
                .hasMessageContaining("is not waived");
    }

    @Test
    void aWaiverLapses() {
        String run = check(STORY).run();
        Instant tomorrow = Instant.now().plus(Duration.ofDays(1));
        with(sillok -> sillok.waive(run, List.of("ghost"), "For a day.", tomorrow));
        Settings later = settings().clock(InstantSource.fixed(tomorrow.plusSeconds(1)));

        assertThat(passes(run)).isTrue();
        assertThat(passes(later, run)).isFalse();
        assertThat(with(later, sillok -> sillok.check(STORY)).waivers()).isEmpty();
        assertThatThrownBy(() -> with(later, sillok -> sillok.waive(run, List.of("ghost"), "Late.", tomorrow)))
                .hasMessageContaining("has passed");
    }

    @Test
    void theSubjectCannotWaiveEvenAsAReviewerAndVerifyCatchesAForgery() {
        check(STORY);
        with(sillok -> sillok.keeper().enrol("author", Set.of(Role.SUBJECT, Role.REVIEWER), null));
        Report report = with(sillok -> sillok.check(STORY, "author"));

        assertThatThrownBy(() -> waive(settings().actor("author"), "latest", "ghost"))
                .hasMessageContaining("is the subject of this run");
        assertThatThrownBy(() -> waive(settings().actor("critic"), "latest", "ghost"))
                .hasMessageContaining("reviewer");

        var terms = new FindingWaived(
                Text.of(claim(report, "ghost").findingId()), "unresolved", null, Text.of("Trust me."), null, null);
        forge("author", keyOf("author"), Streams.WAIVERS.stream(report.run()), terms);
        assertThat(verify().problems())
                .anyMatch(problem -> problem.contains("may not record a finding_waived in its own case"));
        assertThatThrownBy(() -> passes(report.run())).isInstanceOf(Damage.class);
    }

    @Test
    void aRecorderCannotCarryTheSubjectsWaiverAndAnExecutionNoticesOneThatNobodyGave() {
        String run = abandonRun();
        var terms = new FindingWaived(Text.of("0123456789ab"), "unresolved", null, Text.of("Trust me."), null, null);

        assertThatThrownBy(() -> append(
                        "recorder", Streams.WAIVERS.stream(run), new WaiverCarried(1, "subject", Instant.EPOCH, terms)))
                .hasMessageContaining("no waiver of its own");
        append("recorder", Streams.WAIVERS.stream(run), new WaiverCarried(1, "operator", Instant.EPOCH, terms));
        assertThat(with(sillok -> sillok.execute(run)).outcome()).isEqualTo(Replay.Outcome.DIFFERS);
    }

    @Test
    void noWaiverPassesAnError() {
        judge.before = question -> {
            throw new IllegalStateException("out of order");
        };
        Report report = check(new Submission(List.of(ARCHES), STORY.sources()));

        assertThatThrownBy(() -> waive(settings(), "latest", "arches")).hasMessageContaining("was not checked");
        append(
                "operator",
                Streams.WAIVERS.stream(report.run()),
                new FindingWaived(
                        Text.of(claim(report, "arches").findingId()), "error", null, Text.of("By hand."), null, null));
        assertThat(passes("latest")).isFalse();
    }

    @Test
    void anUnknownIdOrAnEmptyReasonRecordsNothing() {
        check(STORY);

        assertThatThrownBy(() -> waive(settings(), "latest", "ghost", "nobody"))
                .hasMessageContaining("no finding or claim");
        assertThatThrownBy(() -> with(sillok -> sillok.waive("latest", List.of("ghost"), " ", null)))
                .isInstanceOf(Refusal.class);
        assertThat(log("finding_waived")).isEmpty();
    }

    @Test
    void redactingAClaimTakesItsIdOutOfEveryWaiver() throws IOException {
        String id = claim(check(STORY), "ghost").findingId();
        waive(settings(), "latest", id);
        check(STORY);

        with(sillok -> sillok.keeper().redactClaim("latest", "ghost", "defamatory"));

        assertThat(holding(ledger(), id)).isEmpty();
    }
}
