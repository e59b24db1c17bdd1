package dev.sillok;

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

    private final Session session;
    private final Judges judges;
    private final Settings settings;

    HeadToHead(Session session, Judges judges) {
        this.session = session;
        this.judges = judges;
        this.settings = session.settings();
    }

    /** Records the two hashes and the rule, and nothing of what the gold says or where it lies. */
    public HeadToHeadSummary register(PoolFile pool, PoolGold gold, WinRule rule) {
        if (!(rule.maxCostRatio() > 0 && Double.isFinite(rule.maxCostRatio()))) {
            throw new Refusal("--max-cost-ratio: expected a number above 0");
        }
        session.writer().partiesToNew(null);
        session.found();
        var registered = new HeadToHeadRegistered(0, pool.hash(), gold.file().hash(), rule);
        return HeadToHeadSummary.of(
                session.record(HeadToHeadRegistry.KIND, HeadToHeadRegistry.STREAM, registered, session.acting())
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
                .orElseGet(() ->
                        new Checks(session, judges).check(pool.submission(), null, run -> start(registered, run)));
        HeadToHeadState bareSide = new BareModelRun(session, session.reader().history(report.run()))
                .finish(judges, registered.rule().bareScope());
        int failures = report.coverage().errors()
                + bareSide.asked().size()
                - bareSide.answers().size();
        return new Ran(summary(registered, report.run()), failures);
    }

    private void start(HeadToHeadRegistered registered, String run) {
        session.record(
                HeadToHeadRegistry.KIND,
                HeadToHeadRegistry.STREAM,
                started(registered, run),
                signers(session.reader().state(run)).recorder());
    }

    private HeadToHeadStarted started(HeadToHeadRegistered registered, String run) {
        Calling calling = settings.calling;
        return new HeadToHeadStarted(registered.contest(), run, calling.timeout.toSeconds(), calling.replyTokens);
    }

    private Report resume(HeadToHeadRegistered registered, HeadToHeadStarted started) {
        String run = started.run();
        if (!isFinished(registered, run)) {
            session.reader().state(run).checkCurrentRules(run); // The bare model's side follows the rules too.
            if (!started.equals(started(registered, run))) {
                throw new Refusal("both sides must have the same limits: give --timeout %s --max-reply-tokens %s"
                        .formatted(started.timeoutSeconds(), started.replyTokens()));
            }
        }
        return (Report)
                (session.reader().state(run).isIssued()
                        ? session.reader().atClose(session.reader().history(run))
                        : Resumption.finish(session, judges, run));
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
        session.ledger().store().exclusively(() -> {
            if (session.redacted().contains(registered.gold())) {
                throw new Refusal("this gold was redacted from the ledger, and cannot go back into it");
            }
            return session.record(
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
        Replay circuit = Replayer.replay(session.ledger(), history, true);
        if (circuit.outcome() != Replay.Outcome.IDENTICAL) {
            return new Replayed(circuit.outcome(), result, circuit.findings());
        }
        var bare = new BareAnswers(history.state(), registered.rule().bareScope());
        var differences = new ArrayList<String>();
        if (!scored.gold().hash().equals(registered.gold())) {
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
        return HeadToHeadSummary.of(registered, run, session.reader().state(run), bareSide(run));
    }

    private HeadToHeadResult result(
            HeadToHeadRegistry all, HeadToHeadRegistered registered, RunHistory history, byte[] gold) {
        var report = (Report) session.reader().atClose(history);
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
                .map(session.reader()::named)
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
        return session.isFounded()
                ? HeadToHeadRegistry.KIND.fold(session.reader().signed(HeadToHeadRegistry.STREAM))
                : new HeadToHeadRegistry();
    }

    private HeadToHeadState bareSide(String run) {
        return HeadToHeadState.KIND.fold(session.reader().signed(Streams.HEAD_TO_HEAD.stream(run)));
    }

    private Signers signers(RunState run) {
        return session.writer().signers(session.writer().partiesTo(run));
    }
}
