package dev.sillok;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.app.judge.Calling;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import dev.sillok.circuit.Verdict;
import dev.sillok.evaluation.HeadToHeadRegistry;
import dev.sillok.evaluation.score.HeadToHeadResult;
import dev.sillok.evaluation.score.HeadToHeadSummary;
import dev.sillok.evaluation.score.HeadToHeadSummary.State;
import dev.sillok.input.evaluation.PoolFile;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.SigningKey;
import dev.sillok.record.HeadToHeadEvent;
import dev.sillok.record.HeadToHeadEvent.BareAnswered;
import dev.sillok.record.HeadToHeadEvent.HeadToHeadScored;
import dev.sillok.record.HeadToHeadRegistryEvent;
import dev.sillok.record.HeadToHeadRegistryEvent.HeadToHeadStarted;
import dev.sillok.record.Rules;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.RunEvent.RunOpened;
import dev.sillok.record.Streams;
import dev.sillok.record.WinRule;
import dev.sillok.replay.Replay;
import dev.sillok.snapshot.Span;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On a fictional pool of three: a claim that a record bears out, one that is only retold, and one that is too early. */
class HeadToHeadTest extends Desk {
    private static final String GOLD = """
            {"benchmark_id": "mill", "labels": {
              "id-sound": {"truth": "supported", "original_version_ids": ["id-record"]},
              "id-retold": {"truth": "unresolved", "original_version_ids": null},
              "id-early": {"truth": "unresolved", "original_version_ids": null}}}""";
    private static final String POOL = """
            {"benchmark_id": "mill", "cases": [%s, %s, %s]}""".formatted(
                    traced("id-sound", "The mill grinds barley.", "2026-01-01"),
                    traced("id-retold", "The pond freezes.", null),
                    traced("id-early", "The weir leaks.", "2026-02-01"));

    /** A page that states the claim, and perhaps the record that it links to. */
    private static String traced(String id, String claim, @Nullable String recordDate) {
        String url = "https://orrin.example/" + claim.length();
        String page = version("id-page", url + "/news", claim + " Source: " + url, "2026-01-01");
        return """
                {"id": "%s", "target": {"id": "t", "text": "%s", "as_of": "2026-01-15T00:00:00Z"},
                 "materials": [%s], "initial_version_ids": ["id-page"]}""".formatted(
                        id,
                        claim,
                        recordDate == null
                                ? page
                                : page + ", "
                                        + version(
                                                "id-record",
                                                url,
                                                "Original record of " + recordDate + ". " + claim,
                                                recordDate));
    }

    private static String version(String id, String url, String text, String date) {
        return """
                {"version_id": "%s", "url": "%s", "content": "%s", "available_at": "%sT00:00:00Z",
                 "retrieved_at": "2026-03-01T00:00:00Z", "availability_basis": "Fictional."}""".formatted(id, url, text, date);
    }

    private static InputStream stdin(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    private static PoolFile pool(String text) {
        return PoolFile.read(Path.of("-"), stdin(text));
    }

    private void register(String gold, WinRule rule) {
        with(sillok -> sillok.headToHead().register(pool(POOL), pool(POOL).gold(Path.of("-"), stdin(gold)), rule));
    }

    private HeadToHead.Ran run(Settings settings) {
        return with(settings, sillok -> sillok.headToHead().run(pool(POOL), null));
    }

    private HeadToHeadResult score(String gold) {
        return with(sillok -> sillok.headToHead().score(gold.getBytes(UTF_8), null));
    }

    private HeadToHeadResult whole(String gold, WinRule rule) {
        register(gold, rule);
        run(settings());
        return score(gold);
    }

    private HeadToHead.Replayed replay(Settings settings) {
        return with(settings, sillok -> sillok.headToHead().replay(null));
    }

    private boolean isBare(Judge.Question question) {
        return !log("report_issued").isEmpty() && question.statement().contains("pond");
    }

    @Test
    void theRuleIsOnRecordBeforeTheJudgeSeesAnythingAndItSeesNoIdOrLateVersion() {
        register(GOLD, WinRule.USUAL);
        judge.before = question ->
                assertThat(log("contest_registered", "contest_started")).hasSize(2);

        assertThat(run(settings()).failures()).isZero();
        assertThat(judge.asked)
                .isNotEmpty()
                .noneMatch(question -> question.toString().matches(".*(id-|2026-02-01).*"));
    }

    @Test
    void oneThatOtherRulesLeftUnfinishedIsRefusedEvenOnceItsRunHasClosed() {
        register(GOLD, WinRule.USUAL);
        String run = "0123456789ab";
        append(
                "subject",
                Streams.RUN.stream(run),
                new RunOpened("subject", judge.identity(), "d", "s", Map.of(), 0, Rules.CURRENT + 1, "9.9.9"),
                new ClaimSubmitted(0, Text.of("c"), Text.of("The pond freezes."), null, null, 0, null));
        var limits = new Calling();
        append(
                "recorder",
                HeadToHeadRegistry.STREAM,
                new HeadToHeadStarted(1, run, limits.timeout().toSeconds(), limits.replyTokens()));

        assertThatThrownBy(() -> run(settings())).hasMessageContainingAll("9.9.9", "sillok cancel");
        try (Sillok sillok = settings().open()) {
            sillok.serving().cancel(run);
        }
        assertThatThrownBy(() -> run(settings())).hasMessageContaining("only that release can finish it");
        assertThat(judge.asked).isEmpty();
    }

    @Test
    void theGoldIsNotInTheLedgerUntilItIsScored() throws IOException {
        register(GOLD, WinRule.USUAL);
        run(settings());
        assertThat(holding(root, "original_version_ids")).isEmpty();

        score(GOLD);
        assertThat(holding(root, "original_version_ids")).isNotEmpty();
    }

    @Test
    void aWinReplaysFromABundleOfItsRunWithNoJudge() {
        HeadToHeadResult result = whole(GOLD, WinRule.USUAL);
        assertThat(result.lostBecause()).isEmpty();
        assertThat(List.of(
                        result.bare().accuracy().numerator(),
                        result.circuit().accuracy().numerator()))
                .containsExactly(1L, 3L);
        assertThat(result.circuit().originAccuracy().value()).isEqualTo(1);

        judge.asked.clear();
        with(sillok -> sillok.audit().export(root.resolve("bundle"), result.run()));
        HeadToHead.Replayed replayed = replay(stranger().ledger(root.resolve("bundle")));

        assertThat(replayed.outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
        assertThat(replayed.result()).isEqualTo(result);
        assertThat(judge.asked).isEmpty();
        assertThat(verify().ok()).isTrue();
    }

    @Test
    void aTieOrTooGreatACostIsALossAndStaysListed() {
        String tie = GOLD.replaceFirst("unresolved", "supported");
        assertThat(whole(tie, WinRule.USUAL).lostBecause())
                .singleElement()
                .asString()
                .contains("not right more often");
        HeadToHeadResult dear = whole(GOLD, new WinRule(0.01, WinRule.Scope.POOL));
        assertThat(dear.lostBecause()).singleElement().asString().contains("0.01 times");
        assertThat(dear.attempt()).isEqualTo(2);
        register(GOLD, WinRule.USUAL);
        run(settings());
        register(GOLD, WinRule.USUAL);

        assertThat(with(sillok -> sillok.headToHead().list()).stream().map(HeadToHeadSummary::state))
                .containsExactly(State.LOST, State.LOST, State.UNSCORED, State.REGISTERED);
    }

    @Test
    void anErrorIsWrongIsNeverAskedAgainAndForfeitsTheWin() {
        judge.before = question -> {
            if (question.statement().contains("pond")) {
                throw new IllegalStateException("the judge broke");
            }
        };
        register(GOLD, WinRule.USUAL);
        assertThat(run(settings()).failures()).isEqualTo(2);
        judge.asked.clear();
        judge.before = question -> {};
        run(settings());
        HeadToHeadResult result = score(GOLD);

        assertThat(judge.asked).isEmpty();
        assertThat(result.circuit().accuracy().numerator()).isEqualTo(2);
        assertThat(result.bare().cost().characters()).isNull();
        assertThat(result.lostBecause()).anyMatch(why -> why.contains("ended in an error"));
    }

    @Test
    void anAnswerFromAnEarlierRunHasAnUnknownCost() {
        judge.weights = Hash.of("weights");
        check(pool(POOL).submission());
        HeadToHeadResult result = whole(GOLD, WinRule.USUAL);

        assertThat(result.costRatio()).isNull();
        assertThat(result.won()).isFalse();
    }

    @Test
    void theInitialScopeWithholdsTheRestOfThePool() {
        whole(GOLD, new WinRule(2, WinRule.Scope.INITIAL));

        assertThat(log("bare_answered"))
                .hasSize(3)
                .allMatch(line -> requireNonNull(line.payload()).get("chunks").size() == 1);
    }

    @Test
    void aRunThatWasCutOffGoesOnOnlyWithTheSameModelAndLimits() {
        register(GOLD, WinRule.USUAL);
        Settings stopping = settings().progress((what, done, total) -> {
            if (what.contains("bare")) {
                throw new CancellationException("stopped");
            }
        });
        assertThatThrownBy(() -> run(stopping)).isInstanceOf(CancellationException.class);
        assertThatThrownBy(() -> score(GOLD)).hasMessageContaining("has not been run to its end");
        assertThatThrownBy(() -> run(settings().calling(new Calling().replyTokens(5))))
                .hasMessageContaining("same limits");
        judge.model = "another";
        assertThatThrownBy(() -> run(settings())).hasMessageContaining("one model");

        judge.model = "words";
        assertThat(run(settings()).summary().state()).isEqualTo(State.UNSCORED);
        assertThat(log("bare_answered")).hasSize(3);
        assertThat(log("run_opened")).hasSize(1);
    }

    @Test
    void aChangedPoolOrGoldIsRefused() {
        register(GOLD, WinRule.USUAL);
        assertThatThrownBy(() -> with(sillok -> sillok.headToHead().run(pool(POOL + " "), null)))
                .hasMessageContaining("not the pool");
        assertThat(judge.asked).isEmpty();

        run(settings());
        assertThatThrownBy(() -> score(GOLD.replace("unresolved", "supported"))).hasMessageContaining("not the gold");
        assertThat(log("contest_scored")).isEmpty();
    }

    @Test
    void aRegistrationTakesOneRun() {
        var registrations = new HeadToHeadRegistry();
        registrations.evolve(
                new HeadToHeadRegistryEvent.HeadToHeadRegistered(1, Hash.of(POOL), Hash.of(GOLD), WinRule.USUAL));
        registrations.decide(new HeadToHeadStarted(1, "first", 1, 1)).forEach(registrations::evolve);

        assertThatThrownBy(() -> registrations.decide(new HeadToHeadStarted(1, "second", 1, 1)))
                .hasMessageContaining("has its run already");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "mill"      | "weir"      | field "benchmark_id"
            "id-early"  | "id-late"   | field "labels.id-early": missing
            null}}}     | null}, "x": {"truth": "partial"}}} | the pool has no case "x"
            "id-record" | "id-nobody" | the case has no version "id-nobody"
            "supported" | "error"     | is not one of
            "truth"     | "truht"     | truht": unknown
            """)
    void goldThatDoesNotFitItsPoolIsNotRegistered(String from, String to, String message) {
        assertThatThrownBy(() -> register(GOLD.replace(from, to), WinRule.USUAL))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(message);
        assertThat(ledger()).doesNotExist();
    }

    @Test
    void anAnswerOnItsWayIsNotRecordedAfterARedaction() {
        register(GOLD, WinRule.USUAL);
        judge.before = question -> {
            if (isBare(question)) {
                with(sillok -> sillok.keeper().redactContaining("pond", "private"));
            }
        };
        judge.threads = 1;

        assertThatThrownBy(() -> run(settings())).hasMessageContaining("redacted meanwhile");
        assertThat(log("bare_answered")).hasSize(1);
    }

    @Test
    void replayCatchesAForgedVerdictGoldOrOutcome() {
        register(GOLD, WinRule.USUAL);
        judge.before = question -> {
            if (isBare(question)) {
                String run = with(sillok -> sillok.id("latest"));
                var sure = List.of(new Probabilities(1, 0, 0));
                var forged = new BareAnswered(2, List.of(new Span(0, 0, 1)), sure, Verdict.CONTRADICTED, null);
                var outcome = new HeadToHeadScored(Content.of(GOLD + " "), Hash.of(""), 0, 3, true);
                append(
                        "critic",
                        Streams.HEAD_TO_HEAD.stream(run),
                        forged,
                        new HeadToHeadEvent.BareFailed(1, Text.of("no")));
                append("recorder", Streams.HEAD_TO_HEAD.stream(run), outcome);
            }
        };
        judge.threads = 1;
        assertThatThrownBy(() -> run(settings())).hasMessageContaining("another process");

        assertThat(replay(settings()).outcome()).isEqualTo(Replay.Outcome.DIFFERS);
        assertThat(replay(settings()).findings()).hasSize(3);
    }

    @Test
    void anOutcomeThatNobodySignedIsNotBelieved() {
        register(GOLD, WinRule.USUAL);
        String run = requireNonNull(run(settings()).summary().run());
        var outcome = new HeadToHeadScored(Content.of(GOLD), Hash.of(""), 0, 3, true);
        forge("recorder", SigningKey.generate(), Streams.HEAD_TO_HEAD.stream(run), outcome);

        assertThatThrownBy(() -> with(sillok -> sillok.headToHead().list())).isInstanceOf(Damage.class);
    }
}
