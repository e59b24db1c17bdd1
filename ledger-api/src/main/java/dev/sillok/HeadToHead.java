package dev.sillok;

import dev.sillok.app.check.Checks;
import dev.sillok.app.evaluation.BareAnswers;
import dev.sillok.app.evaluation.BareModelRun;
import dev.sillok.app.judge.Calling;
import dev.sillok.app.judge.Judges;
import dev.sillok.app.ledger.CurrentActor;
import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.app.runs.RunReader;
import dev.sillok.app.runs.RunWriter;
import dev.sillok.check.runner.Signers;
import dev.sillok.evaluation.HeadToHeadRegistry;
import dev.sillok.evaluation.HeadToHeadState;
import dev.sillok.evaluation.PoolGold;
import dev.sillok.evaluation.score.HeadToHeadResult;
import dev.sillok.evaluation.score.HeadToHeadSummary;
import dev.sillok.input.evaluation.PoolFile;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.HeadToHeadEvent.HeadToHeadScored;
import dev.sillok.record.HeadToHeadRegistryEvent.HeadToHeadRegistered;
import dev.sillok.record.HeadToHeadRegistryEvent.HeadToHeadStarted;
import dev.sillok.record.Streams;
import dev.sillok.record.WinRule;
import dev.sillok.record.redaction.Storable;
import dev.sillok.replay.Replay;
import dev.sillok.replay.Replayer;
import dev.sillok.report.Report;
import dev.sillok.report.graph.RunHistory;
import dev.sillok.report.output.JsonOutput;
import dev.sillok.run.RunState;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One model, bare against the circuit, in three steps: register, run, score. Only the first and last see the gold, and
 * neither of them calls a model. A head-to-head is named by its number, or by null for the latest.
 */
public final class HeadToHead {
    /** @param failures how many cases ended in an error, on the two sides together */
    public record Ran(HeadToHeadSummary summary, int failures) {}

    /** @param findings what is identical, what differs or what is missing, in words */
    public record Replayed(Replay.Outcome outcome, HeadToHeadResult result, List<String> findings) {}

    private final PinnedLedger ledger;
    private final CurrentActor actor;
    private final RunReader reader;
    private final RunWriter writer;
    private final Judges judges;
    private final Checks checks;
    private final Resumption resumption;
    private final Calling calling;

    HeadToHead(
            PinnedLedger ledger,
            CurrentActor actor,
            RunReader reader,
            RunWriter writer,
            Judges judges,
            Checks checks,
            Resumption resumption,
            Calling calling) {
        this.ledger = ledger;
        this.actor = actor;
        this.reader = reader;
        this.writer = writer;
        this.judges = judges;
        this.checks = checks;
        this.resumption = resumption;
        this.calling = calling;
    }

    /** Records the two hashes and the rule, and nothing of what the gold says or where it lies. */
    public HeadToHeadSummary register(PoolFile pool, PoolGold gold, WinRule rule) {
        if (!(rule.maxCostRatio() > 0 && Double.isFinite(rule.maxCostRatio()))) {
            throw new Refusal("--max-cost-ratio: expected a number above 0");
        }
        writer.partiesToNew(null);
        ledger.found();
        var registered = new HeadToHeadRegistered(0, pool.hash(), gold.file().hash(), rule);
        return HeadToHeadSummary.of(
                ledger.record(HeadToHeadRegistry.KIND, HeadToHeadRegistry.STREAM, registered, actor.acting())
                        .get(null));
    }

    /**
     * Runs the circuit and then the bare model, or goes on where that was cut off. Without {@link Calling#fresh}, an
     * answer may be reused, and then the cost is unknown and the circuit cannot win.
     */
    public Ran run(PoolFile pool, @Nullable Integer id) {
        HeadToHeadRegistry registry = registry();
        HeadToHeadRegistered registered = registry.get(id);
        checkSame("pool", pool.hash(), registered.pool(), registered);
        Report report = registry.start(registered)
                .map(started -> resume(registered, started))
                .orElseGet(() -> checks.check(pool.submission(), null, run -> start(registered, run)));
        HeadToHeadState bareSide = new BareModelRun(
                        ledger,
                        writer,
                        reader.history(report.run()),
                        checks.options().caps(),
                        checks.options().progress())
                .finish(judges, registered.rule().bareScope());
        int failures = report.coverage().errors()
                + bareSide.asked().size()
                - bareSide.answers().size();
        return new Ran(summary(registered, report.run()), failures);
    }

    private void start(HeadToHeadRegistered registered, String run) {
        ledger.record(
                HeadToHeadRegistry.KIND,
                HeadToHeadRegistry.STREAM,
                started(registered, run),
                signers(reader.state(run)).recorder());
    }

    private HeadToHeadStarted started(HeadToHeadRegistered registered, String run) {

        return new HeadToHeadStarted(
                registered.contest(), run, calling.timeout().toSeconds(), calling.replyTokens());
    }

    private Report resume(HeadToHeadRegistered registered, HeadToHeadStarted started) {
        String run = started.run();
        if (!isFinished(registered, run)) {
            reader.state(run).checkCurrentRules(run); // The bare model's side follows the rules too.
            if (!started.equals(started(registered, run))) {
                throw new Refusal("both sides must have the same limits: give --timeout %s --max-reply-tokens %s"
                        .formatted(started.timeoutSeconds(), started.replyTokens()));
            }
        }
        return (Report) (reader.state(run).isIssued() ? reader.atClose(reader.history(run)) : resumption.finish(run));
    }

    private boolean isFinished(HeadToHeadRegistered registered, String run) {
        return summary(registered, run).state() != HeadToHeadSummary.State.UNFINISHED;
    }

    /** Holds the gold to its registered hash, and records it with the outcome. The first outcome stands. */
    public HeadToHeadResult score(byte[] gold, @Nullable Integer id) {
        HeadToHeadRegistry registry = registry();
        HeadToHeadRegistered registered = registry.get(id);
        checkSame("gold", Hash.of(gold), registered.gold(), registered);
        RunHistory history = finished(registry, registered);
        HeadToHeadResult result = result(registry, registered, history, gold);
        HeadToHeadScored scored = scored(result, Content.of(gold));
        ledger.store().exclusively(() -> {
            if (new Storable(ledger.get()).of(Content.of(gold)).isEmpty()) {
                throw new Refusal("this gold was redacted from the ledger, and cannot go back into it");
            }
            return ledger.record(
                    HeadToHeadState.KIND,
                    Streams.HEAD_TO_HEAD.stream(history.run()),
                    List.of(scored),
                    signers(history.state()).recorder());
        });
        return result;
    }

    /** Decides both sides again from the ledger alone, with no model and no file, and compares with what was scored. */
    public Replayed replay(@Nullable Integer id) {
        HeadToHeadRegistry registry = registry();
        HeadToHeadRegistered registered = registry.get(id);
        RunHistory history = finished(registry, registered);
        HeadToHeadState bareSide = bareSide(history.run());
        HeadToHeadScored scored = bareSide.scored()
                .orElseThrow(() -> new Refusal(
                        name(registered) + " has no result yet; `sillok head-to-head score GOLD` gives it one"));
        HeadToHeadResult result =
                result(registry, registered, history, scored.gold().bytes());
        Replay circuit = Replayer.replay(ledger.get(), history, true);
        if (circuit.outcome() != Replay.Outcome.IDENTICAL) {
            return new Replayed(circuit.outcome(), result, circuit.findings());
        }
        var bare = new BareAnswers(history.state(), registered.rule().bareScope());
        var differences = new ArrayList<String>();
        if (!scored.gold().digest().equals(registered.gold())) {
            differences.add("it was scored against other gold than was registered");
        }
        if (!bareSide.answers().values().stream().allMatch(bare::bearsOut)) {
            differences.add("a verdict of the bare model does not follow from its sources and its answers");
        }
        if (!scored.equals(scored(result, scored.gold()))) {
            differences.add("the result is not the one that was recorded");
        }
        return differences.isEmpty()
                ? new Replayed(
                        Replay.Outcome.IDENTICAL,
                        result,
                        List.of("both sides decide as they did, and the result has the bytes that were scored"))
                : new Replayed(Replay.Outcome.DIFFERS, result, differences);
    }

    private static HeadToHeadScored scored(HeadToHeadResult result, Content gold) {
        return new HeadToHeadScored(
                gold,
                Hash.of(JsonOutput.pretty(result)),
                result.bare().accuracy().numerator(),
                result.circuit().accuracy().numerator(),
                result.won());
    }

    /** Oldest first, with those that were lost or left unscored. */
    public List<HeadToHeadSummary> list() {
        HeadToHeadRegistry registry = registry();
        return registry.all().stream()
                .map(one -> registry.run(one).map(run -> summary(one, run)).orElseGet(() -> HeadToHeadSummary.of(one)))
                .toList();
    }

    private HeadToHeadSummary summary(HeadToHeadRegistered registered, String run) {
        return HeadToHeadSummary.of(registered, run, reader.state(run), bareSide(run));
    }

    private HeadToHeadResult result(
            HeadToHeadRegistry all, HeadToHeadRegistered registered, RunHistory history, byte[] gold) {
        var report = (Report) reader.atClose(history);
        return HeadToHeadResult.of(
                registered,
                all.attempt(registered),
                history,
                report,
                bareSide(history.run()),
                PoolFile.registered(gold));
    }

    private RunHistory finished(HeadToHeadRegistry registry, HeadToHeadRegistered registered) {
        return registry.run(registered)
                .filter(run -> isFinished(registered, run))
                .map(reader::named)
                .orElseThrow(() -> new Refusal(
                        name(registered) + " has not been run to its end; `sillok head-to-head run POOL` does that"));
    }

    private static void checkSame(String what, Hash given, Hash wanted, HeadToHeadRegistered registered) {
        if (!given.equals(wanted)) {
            throw new Refusal("this is not the %s that %s registered: its SHA-256 is %s, and not %s. --id names another"
                    .formatted(what, name(registered), given, wanted));
        }
    }

    private static String name(HeadToHeadRegistered registered) {
        return "head-to-head " + registered.contest();
    }

    private HeadToHeadRegistry registry() {
        return ledger.isFounded()
                ? HeadToHeadRegistry.KIND.fold(reader.signed(HeadToHeadRegistry.STREAM))
                : new HeadToHeadRegistry();
    }

    private HeadToHeadState bareSide(String run) {
        return HeadToHeadState.KIND.fold(reader.signed(Streams.HEAD_TO_HEAD.stream(run)));
    }

    private Signers signers(RunState run) {
        return writer.signers(writer.partiesTo(run));
    }
}
