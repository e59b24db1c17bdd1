package dev.sillok;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.sillok.app.judge.Calling;
import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.audit.LogFilter;
import dev.sillok.audit.LogLine;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.SigningKey;
import dev.sillok.record.CaseEvent.PassageWeighed;
import dev.sillok.record.Streams;
import dev.sillok.replay.Replay;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Report;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import dev.sillok.verify.TrustedCommits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReuseTest extends Desk {
    @BeforeEach
    void giveTheJudgeWeights() {
        judge.weights = Hash.of("weights");
    }

    /** The statements that one more check puts to the judge. */
    private List<String> asked(Settings settings, Submission submission) {
        judge.asked.clear();
        with(settings, sillok -> sillok.check(submission));
        return judge.asked.stream().map(Judge.Question::statement).distinct().toList();
    }

    private List<String> asked(Submission submission) {
        return asked(settings(), submission);
    }

    @Test
    void aSecondRunAsksNothingAndNamesTheEntryOfEachAnswer() {
        Report first = check(STORY);
        List<Long> given =
                log("passage_weighed").stream().map(LogLine::position).toList();

        assertThat(asked(STORY)).isEmpty();

        Report second = with(sillok -> sillok.report("latest"));
        assertThat(second.claims()).isEqualTo(first.claims());
        assertThat(first.coverage().answersReused()).isZero();
        assertThat(second.coverage().answersReused()).isPositive().isEqualTo(given.size());
        assertThat(log("passage_weighed").stream().skip(given.size()))
                .map(line -> line.payload().get("reused").asLong())
                .containsExactlyInAnyOrderElementsOf(given);
        assertThat(verify().ok()).isTrue();
    }

    @Test
    void onlyAChangedClaimOrAChangedPassageIsJudgedAgain() {
        String memo = BRIDGE.text() + "\n\nWater flows downhill past a meadow.".repeat(200);
        var bridge = new Source("bridge-memo", memo);
        check(new Submission(STORY.claims(), List.of(MILL, bridge)));
        var keeper = new Claim("new", "Its keeper is Tamsin Quill.");
        var longer = new Source("bridge-memo", memo + "\n\nPrinted on Tuesday.");
        var altered = new Source("bridge-memo", memo.replace("seven", "nine"));

        assertThat(asked(new Submission(List.of(keeper, POND), List.of(MILL, bridge))))
                .containsExactly(keeper.text());
        assertThat(asked(new Submission(List.of(POND, ARCHES), List.of(longer, MILL))))
                .isEmpty();
        assertThat(asked(new Submission(List.of(POND, ARCHES), List.of(MILL, altered))))
                .containsExactly(ARCHES.text());
    }

    @Test
    void otherWeightsUnknownWeightsAndFreshAllAskAgain() {
        List<String> all = asked(STORY);

        assertThat(asked(settings().calling(new Calling().fresh()), STORY)).hasSameElementsAs(all);
        judge.weights = Hash.of("retrained");
        assertThat(asked(STORY)).hasSameElementsAs(all);
        judge.weights = null;
        check(STORY);
        assertThat(asked(STORY)).hasSameElementsAs(all);
    }

    private static Submission repeated(int times) {
        return new Submission(
                IntStream.range(0, times)
                        .mapToObj(i -> new Claim("c" + i, GHOST.text()))
                        .toList(),
                STORY.sources());
    }

    @Test
    void aRepeatedClaimIsJudgedOnceWhateverTheJudge() {
        judge.weights = null;
        check(repeated(1));
        int once = judge.asked.size();
        judge.asked.clear();

        Report report = check(repeated(40));

        assertThat(judge.asked).hasSize(once);
        assertThat(report.coverage().answersReused()).isEqualTo(39L * once);
        assertThat(with(sillok -> sillok.execute("latest")).outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
    }

    @Test
    void aFailureIsNotPassedOnToTheClaimThatWaitedForIt() {
        var first = new AtomicBoolean(true);
        judge.before = question -> {
            if (first.getAndSet(false)) {
                throw new IllegalStateException("out of order");
            }
        };

        assertThat(check(repeated(3)).claims())
                .map(ClaimResult::verdict)
                .containsExactly(Verdict.ERROR, Verdict.UNRESOLVED, Verdict.UNRESOLVED);
    }

    @Test
    void aRunThatReusedEverythingExecutesFromItsOwnBundle() {
        check(STORY);
        String run = check(STORY).run();
        with(sillok -> sillok.audit().export(root.resolve("bundle"), run));

        Replay replay = with(stranger().ledger(root.resolve("bundle")), sillok -> sillok.execute(run));

        assertThat(replay.outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
    }

    @Test
    void anImportedAnswerIsNotReused() {
        List<String> all = asked(STORY);
        Path bundle = export("bundle");
        Settings copy = settings().ledger(root.resolve("copy"));
        with(copy, sillok -> sillok.keeper().importBundle(bundle));

        assertThat(asked(copy, STORY)).hasSameElementsAs(all);
        assertThat(asked(copy, STORY)).isEmpty();
    }

    @Test
    void nobodyVouchesForAnAnswerThatNoCriticSigned() {
        String stream = Streams.CASE.stream(check(STORY).run(), 0);
        long honest = log("passage_weighed").get(0).position();
        var lie = new PassageWeighed(
                0, judge.identity(), new Probabilities(0, 1, 0), List.of(), Text.of("key"), null, null);
        SigningKey subject = keyOf("subject");
        SigningKey recorder = keyOf("recorder");
        List<Long> forged = List.of(
                forge("subject", subject, stream, lie),
                forge("critic", subject, stream, lie),
                forge("recorder", recorder, stream, lie));

        try (PinnedLedger pinned = stranger().pinnedLedger(stranger().keys())) {
            TrustedCommits trusted = pinned.trustedCommits("subject");
            assertThat(forged)
                    .allMatch(
                            position -> trusted.commitAt(position, Role.CRITIC).isEmpty());
            assertThat(trusted.commitAt(honest, Role.CRITIC)).isNotEmpty();
            assertThat(pinned.trustedCommits("critic").commitAt(honest, Role.CRITIC))
                    .isEmpty();
        }
    }

    @Test
    void aRevokedCriticsAnswersAreAskedForAgain() {
        List<String> all = asked(STORY);
        with(sillok -> sillok.keeper().enrol("second", Set.of(Role.CRITIC), null));
        with(sillok -> sillok.keeper().revoke("critic", "its key was lost"));

        assertThat(asked(STORY)).hasSameElementsAs(all);
    }

    @Test
    void anExecutionNoticesAReusedAnswerThatItsEntryDidNotGive() {
        check(STORY);
        long neutral = log("passage_weighed").stream()
                .filter(line -> line.payload().at("/answer/neutral").asDouble() > 0.5)
                .findFirst()
                .orElseThrow()
                .position();
        String run = abandonRun();
        var lie = new PassageWeighed(0, judge.identity(), new Probabilities(1, 0, 0), List.of(), null, neutral, null);
        append("critic", Streams.CASE.stream(run, 2), lie);

        assertThat(with(sillok -> sillok.execute(run)).findings())
                .anyMatch(line -> line.contains("does not match the earlier entry"));
    }

    @Test
    void aKeyIsInNoEntryAndGoesWithItsClaimOrItsSource() throws IOException {
        check(new Submission(List.of(POND, ARCHES), STORY.sources()));
        List<String> keys = log("passage_weighed").stream()
                .map(line -> line.payload().get("question").asText())
                .toList();
        String entries = Files.readString(export("bundle").resolve("entries.jsonl"));
        assertThat(keys).isNotEmpty().noneMatch(key -> entries.contains(key.substring(0, 16)));

        with(sillok -> sillok.keeper().redactClaim("latest", "pond", "withdrawn"));
        with(sillok -> sillok.keeper().redactSource("latest", "bridge-memo", "withdrawn"));

        for (String key : keys) {
            assertThat(holding(ledger(), key)).isEmpty();
        }
        assertThat(asked(STORY)).contains(POND.text());
    }

    @Test
    void anotherSubjectsAnswersAreNotReusedAsThatWouldTellWhatItAsked() {
        check(STORY);
        with(sillok -> sillok.keeper().enrol("rival", Set.of(Role.SUBJECT), null));

        assertThat(with(sillok -> sillok.check(STORY, "rival")).coverage().answersReused())
                .isZero();
        assertThat(check(STORY).coverage().answersReused()).isPositive();
    }

    @Test
    void theOrderOfCommitsDoesNotDependOnHowLongTheJudgeTakes() {
        var claims = IntStream.range(0, 30)
                .mapToObj(i -> new Claim("c" + i, STORY.claims().get(i % 3).text()))
                .toList();
        var story = new Submission(claims, STORY.sources());
        Function<String, List<String>> order = name -> with(settings().ledger(root.resolve(name)), sillok -> {
            String run = sillok.check(story).run();
            return sillok.audit()
                    .log(new LogFilter(run, null, Set.of(), null, null))
                    .map(line -> line.stream().replace(run, "").replaceFirst("^atoms/.*", "atoms") + " " + line.type())
                    .toList();
        });
        List<String> usual = order.apply("usual");
        judge.asked.clear();
        judge.threads = 3;
        judge.before =
                question -> await().until(() -> !question.statement().equals(POND.text()) || judge.asked.size() > 1);

        assertThat(order.apply("held up")).isEqualTo(usual);
    }
}
