package dev.sillok;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.audit.LogFilter;
import dev.sillok.audit.LogLine;
import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.PublicKey;
import dev.sillok.ledger.transparency.SignedCheckpoint;
import dev.sillok.ledger.transparency.SigningKey;
import dev.sillok.record.CaseEvent.VerdictReached;
import dev.sillok.record.RedactionEvent.ContentRedacted;
import dev.sillok.record.RosterEvent.ActorEnrolled;
import dev.sillok.record.RosterEvent.KeyRotated;
import dev.sillok.record.Rules;
import dev.sillok.record.RunEvent;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.RunEvent.ReportIssued;
import dev.sillok.record.RunEvent.ResponseGiven;
import dev.sillok.record.RunEvent.RunClosed;
import dev.sillok.record.actors.Actor;
import dev.sillok.record.custody.Founding;
import dev.sillok.record.custody.Keyring;
import dev.sillok.report.At;
import dev.sillok.report.Report;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class RolesTest extends Desk {
    private static final Event ACQUITTAL = new VerdictReached(1, Verdict.SUPPORTED, Map.of(), List.of(), null);

    /** The rules refuse the commit, and when it is forced in, well signed, {@code verify} gives the same reason. */
    private void refusedAndCaught(String actor, String stream, Event event, String reason) {
        assertThatThrownBy(() -> append(actor, stream, event))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(reason);
        long position = forge(actor, keyOf(actor), stream, event);
        assertThat(verify().problems())
                .anyMatch(problem -> problem.startsWith("entry " + position + " ") && problem.contains(reason));
    }

    private void enrol(String name, Role... roles) {
        with(sillok -> sillok.keeper().enrol(name, Set.of(roles), null));
    }

    @Test
    void aSubjectCannotJudgeItsOwnCaseEvenIfItIsACritic() {
        enrol("agent", Role.SUBJECT, Role.CRITIC);
        Settings stopping = settings().progress((what, done, total) -> {
            throw new CancellationException();
        });
        assertThatThrownBy(() -> with(stopping, sillok -> sillok.check(STORY, "agent")))
                .isInstanceOf(CancellationException.class);
        String run = with(Sillok::runs).get(0).run();

        refusedAndCaught("agent", "case/" + run + "/2", ACQUITTAL, "agent is the subject of this run");
    }

    @Test
    void aSubjectCannotCloseItsRun() {
        refusedAndCaught("subject", "run/" + abandonRun(), new RunClosed(), "in its own case");
    }

    @Test
    void aSubjectCannotRedact() {
        check(STORY);

        assertThatThrownBy(() -> with(
                        settings().actor("subject"),
                        sillok -> sillok.keeper().redactClaim("latest", "ghost", "awkward")))
                .hasMessageContaining("may not redact");
        refusedAndCaught(
                "subject",
                "redactions",
                new ContentRedacted(List.of(Hash.of("x")), Text.of("awkward")),
                "may not record a content_redacted");
    }

    @Test
    void aSubjectCannotEnrolItsOwnCritic() {
        check(STORY);

        refusedAndCaught(
                "subject",
                "roster",
                new ActorEnrolled(
                        "friend", List.of(Role.CRITIC), SigningKey.generate().publicKey()),
                "needs one of these roles: operator");
    }

    @Test
    void onlyACriticGivesVerdicts() {
        refusedAndCaught("operator", "case/" + abandonRun() + "/2", ACQUITTAL, "needs one of these roles: critic");
    }

    @Test
    void aClosedRunTakesNoVerdictAndNoSecondReport() {
        Report report = check(STORY);

        refusedAndCaught("critic", "case/" + report.run() + "/2", ACQUITTAL, "the run is closed");
        refusedAndCaught(
                "recorder",
                "run/" + report.run(),
                new ReportIssued(report.checkpoint(), Map.of(), Rules.CURRENT, "0.0.1"),
                "issued once");
    }

    @Test
    void aRunsClaimsAreFixedWhenItOpens() {
        String run = abandonRun();

        refusedAndCaught("critic", "case/" + run + "/3", ACQUITTAL, "the case of no claim");
        refusedAndCaught(
                "subject",
                "run/" + run,
                new ClaimSubmitted(3, Text.of("late"), Text.of("Late."), null, null, 0, null),
                "fixed when it is opened");
        refusedAndCaught(
                "subject",
                "run/" + run,
                new RunEvent.ManuscriptRead(Text.of("late.md"), null, 0),
                "manuscript is fixed");
        refusedAndCaught("critic", "case/0123456789ab/0", ACQUITTAL, "opened by its first event");
        refusedAndCaught("subject", "run/" + run, new ResponseGiven(99, Text.of("Hm.")), "no claim 99");
        refusedAndCaught("recorder", "run/" + run, new RunEvent.TasksFetched(99, 1, List.of()), "no claim 99 to fetch");
        refusedAndCaught("critic", "redactions", ACQUITTAL, "does not belong in redactions");
        refusedAndCaught(
                "operator",
                "redactions/aside",
                new ContentRedacted(List.of(Hash.of("x")), Text.of("unseen")),
                "does not belong in redactions/aside");
    }

    @Test
    void aSubjectSubmitsAndRespondsAndOthersJudgeOnItsBehalf() {
        enrol("agent", Role.SUBJECT);

        Report report = with(settings().actor("agent"), sillok -> sillok.check(STORY));
        with(settings().actor("agent"), sillok -> sillok.respond("latest", "ghost", "I withdraw this."));

        assertThat(report.subject()).isEqualTo("agent");
        assertThat(log("claim_submitted", "response_given"))
                .allMatch(line -> line.actor().equals("agent"));
        assertThat(log("passage_weighed"))
                .allMatch(line -> line.actor().equals("critic")
                        && "agent".equals(line.behalf())
                        && line.payload().at("/judge/model").asText().equals("words"));
        assertThat(verify().problems()).isEmpty();
    }

    @Test
    void aSubjectCannotPassItsClaimsOffAsAnothers() {
        enrol("agent", Role.SUBJECT);

        assertThatThrownBy(() -> with(settings().actor("agent"), sillok -> sillok.check(STORY, "subject")))
                .hasMessageContaining("only in its own case");
    }

    @Test
    void draftsAreHiddenFromTheSubjectAndFromAnyoneWithNoKeyUntilTheRunCloses() {
        Report earlier = check(STORY);
        enrol("rival", Role.SUBJECT);
        String run = abandonRun();
        List<LogLine> verdicts = log("verdict_reached");
        long draft = verdicts.get(verdicts.size() - 1).position();
        SignedCheckpoint head = checkpoint();
        List<Function<Sillok, Object>> reads = List.of(
                sillok -> sillok.report(run),
                sillok -> sillok.report(run, At.LATEST),
                sillok -> sillok.graph(run),
                sillok -> sillok.replay(run),
                sillok -> sillok.execute(run),
                sillok -> sillok.audit().why(run, "pond"),
                sillok -> sillok.audit().prove(draft, head));

        for (Settings reader : List.of(
                settings().actor("subject"),
                settings().actor("rival"),
                stranger(),
                stranger().actor("operator"))) {
            try (Sillok sillok = reader.open()) {
                reads.forEach(
                        read -> assertThatThrownBy(() -> read.apply(sillok)).hasMessageContaining("is open"));
                assertThatThrownBy(() -> sillok.audit().export(root.resolve("out"), earlier.run()))
                        .isInstanceOf(Refusal.class);
                assertThat(sillok.audit().log(LogFilter.ALL))
                        .isNotEmpty()
                        .noneMatch(line -> line.stream().startsWith("case/" + run));
                assertThat(sillok.runs().get(1).verdicts()).isNull();
                assertThat(sillok.audit().why(earlier.run(), "pond").otherRuns())
                        .singleElement()
                        .matches(other -> other.verdict() == null);
            }
        }
        reads.forEach(read -> assertThat(with(read)).isNotNull());
        with(sillok -> sillok.resume(run));
        reads.forEach(
                read -> assertThat(with(settings().actor("subject"), read)).isNotNull());
    }

    @Test
    void aRevokedKeySignsNothingMoreButItsPastStands() {
        String run = abandonRun();
        with(sillok -> sillok.keeper().revoke("critic", "left"));
        assertThat(verify().problems()).isEmpty();

        assertThatThrownBy(() -> check(STORY)).hasMessageContaining("a run needs a critic");
        refusedAndCaught("critic", "case/" + run + "/2", ACQUITTAL, "critic's key has been revoked");
    }

    @Test
    void aRotatedKeyGivesWayToItsSuccessor() {
        String run = abandonRun();
        SigningKey old = keyOf("critic");
        with(sillok -> sillok.keeper().rotate("critic"));
        check(STORY);
        assertThat(verify().problems()).isEmpty();

        forge("critic", old, "case/" + run + "/2", ACQUITTAL);

        assertThat(verify().problems()).singleElement().asString().contains("revoked by rotation");
    }

    @Test
    void nobodySignsInAnothersName() {
        String run = abandonRun();
        refusedAndCaught(
                "operator",
                "roster",
                new KeyRotated("critic", SigningKey.generate().publicKey()),
                "only critic can rotate");

        forge("critic", keyOf("subject"), "case/" + run + "/2", ACQUITTAL);

        assertThat(verify().problems()).anyMatch(problem -> problem.contains("not signed by critic's key"));
    }

    @Test
    void anActorCanKeepItsKeyWhereTheOperatorCannotSignWithIt() {
        check(STORY);
        PublicKey key = with(stranger(), sillok -> sillok.keeper().newKey("editor"));
        with(sillok -> sillok.keeper().enrol("editor", Set.of(Role.REVIEWER), key));

        with(stranger(), sillok -> sillok.respond("latest", null, "Read and agreed."));

        assertThat(log("response_given")).extracting(LogLine::actor).containsExactly("editor");
        assertThatThrownBy(() -> with(settings().actor("editor"), sillok -> sillok.respond("latest", null, "Forged.")))
                .hasMessageContaining("private key of editor");
    }

    @Test
    void theRosterRefusesWhatWouldBlurWhoSigned() {
        check(STORY);
        PublicKey taken = keyOf("critic").publicKey();

        assertThatThrownBy(() -> enrol("critic", Role.CRITIC)).hasMessageContaining("never used twice");
        assertThatThrownBy(() -> with(sillok -> sillok.keeper().enrol("twin", Set.of(Role.SUBJECT), taken)))
                .hasMessageContaining("critic's");
        assertThatThrownBy(() -> enrol("king", Role.SUBJECT, Role.OPERATOR))
                .hasMessageContaining("cannot be an operator");
        assertThatThrownBy(() -> enrol("king", Role.SUBJECT, Role.RECORDER))
                .hasMessageContaining("cannot be a recorder");
        assertThatThrownBy(() -> enrol("../king", Role.AUDITOR)).hasMessageContaining("lower-case letters");
        assertThatThrownBy(() -> enrol("idle")).hasMessageContaining("needs a role");
        assertThatThrownBy(() -> with(sillok -> sillok.keeper().revoke("operator", "left")))
                .hasMessageContaining("only operator");
    }

    @Test
    void oneSecretInTheEnvironmentServesAJobWithNoHomeToKeep() {
        var secret = Map.of("SILLOK_KEY", "a fictional secret of 32 letters or more");
        with(
                new Settings(secret)
                        .ledger(ledger())
                        .home(root.resolve("job-1"))
                        .judge(judge),
                sillok -> sillok.check(STORY));
        with(
                new Settings(secret)
                        .ledger(ledger())
                        .home(root.resolve("job-2"))
                        .judge(judge),
                sillok -> sillok.check(STORY));

        assertThat(root.resolve("job-1/keys")).doesNotExist();
        assertThatThrownBy(() -> with(stranger(), sillok -> sillok.check(STORY)))
                .hasMessageContaining("nothing can be signed");
        assertThatThrownBy(() -> new Settings(Map.of("SILLOK_KEY", "short")).open())
                .hasMessageContaining("32 random characters");
    }

    @Test
    void aSecretThatCiGaveAsEmptyIsNotReplacedByAKeyInTheJobsFiles() {
        Settings job = new Settings(Map.of("SILLOK_KEY", " ")).ledger(ledger()).home(root.resolve("job"));

        assertThatThrownBy(() -> with(job.judge(judge), sillok -> sillok.check(STORY)))
                .hasMessageContaining("SILLOK_KEY is set, but empty");
        assertThat(root.resolve("job")).doesNotExist();
    }

    @Test
    void aForkIsNotHiddenBehindAnotherEventOfItsCommit() {
        check(STORY);
        Actor operator = with(sillok -> sillok.keeper().actors()).get(0);

        long position = append(
                "operator",
                "roster",
                new ActorEnrolled(
                        "clerk", List.of(Role.AUDITOR), SigningKey.generate().publicKey()),
                Founding.fork(new Keyring(home(), ""), operator, List.of(), "quietly"));

        assertThat(verify().notices()).anyMatch(notice -> notice.startsWith("forked at entry " + (position + 1)));
    }
}
