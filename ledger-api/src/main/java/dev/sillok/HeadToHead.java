package dev.sillok;

import dev.sillok.check.runner.Signers;
import dev.sillok.evaluation.Contest;
import dev.sillok.evaluation.PoolGold;
import dev.sillok.evaluation.Registrations;
import dev.sillok.evaluation.score.ContestResult;
import dev.sillok.evaluation.score.ContestSummary;
import dev.sillok.input.evaluation.PoolFile;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.ContestEvent.ContestScored;
import dev.sillok.record.RegistrationEvent.ContestRegistered;
import dev.sillok.record.RegistrationEvent.ContestStarted;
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
    public record Ran(ContestSummary summary, int failures) {}

    /** @param findings what is identical, what differs or what is missing, in words */
    public record Replayed(Replay.Outcome outcome, ContestResult result, List<String> findings) {}

    private final Session session;
    private final Judges judges;
    private final Settings settings;

    HeadToHead(Session session, Judges judges) {
        this.session = session;
        this.judges = judges;
        this.settings = session.settings();
    }

    /** Records the two hashes and the rule, and nothing of what the gold says or where it lies. */
    public ContestSummary register(PoolFile pool, PoolGold gold, WinRule rule) {
        if (!(rule.maxCostRatio() > 0 && Double.isFinite(rule.maxCostRatio()))) {
            throw new Refusal("--max-cost-ratio: expected a number above 0");
        }
        session.writer().partiesToNew(null);
        session.found();
        var registered = new ContestRegistered(0, pool.hash(), gold.file().hash(), rule);
        return ContestSummary.of(session.record(Registrations.KIND, Registrations.STREAM, registered, session.acting())
                .get(null));
    }

    /**
     * Runs the circuit and then the bare model, or goes on where that was cut off. Without {@link Calling#fresh}, an
     * answer may be reused, and then the cost is unknown and the circuit cannot win.
     */
    public Ran run(PoolFile pool, @Nullable Integer id) {
        Registrations registrations = registrations();
        ContestRegistered registered = registrations.get(id);
        checkSame("pool", pool.hash(), registered.pool(), registered);
        Report report = registrations
                .start(registered)
                .map(started -> resume(registered, started))
                .orElseGet(() ->
                        new Checks(session, judges).check(pool.submission(), null, run -> start(registered, run)));
        Contest contest = new BareModelRun(session, session.reader().history(report.run()))
                .finish(judges, registered.rule().bareScope());
        int failures = report.coverage().errors()
                + contest.asked().size()
                - contest.answers().size();
        return new Ran(summary(registered, report.run()), failures);
    }

    private void start(ContestRegistered registered, String run) {
        session.record(
                Registrations.KIND,
                Registrations.STREAM,
                started(registered, run),
                signers(session.reader().state(run)).recorder());
    }

    private ContestStarted started(ContestRegistered registered, String run) {
        Calling calling = settings.calling;
        return new ContestStarted(registered.contest(), run, calling.timeout.toSeconds(), calling.replyTokens);
    }

    private Report resume(ContestRegistered registered, ContestStarted started) {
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

    private boolean isFinished(ContestRegistered registered, String run) {
        return summary(registered, run).state() != ContestSummary.State.UNFINISHED;
    }

    /** Holds the gold to its registered hash, and records it with the outcome. The first outcome stands. */
    public ContestResult score(byte[] gold, @Nullable Integer id) {
        Registrations registrations = registrations();
        ContestRegistered registered = registrations.get(id);
        checkSame("gold", Hash.of(gold), registered.gold(), registered);
        RunHistory history = finished(registrations, registered);
        ContestResult result = result(registrations, registered, history, gold);
        ContestScored scored = scored(result, Content.of(gold));
        session.ledger().store().exclusively(() -> {
            if (session.redacted().contains(registered.gold())) {
                throw new Refusal("this gold was redacted from the ledger, and cannot go back into it");
            }
            return session.record(
                    Contest.KIND,
                    Streams.CONTEST.stream(history.run()),
                    List.of(scored),
                    signers(history.state()).recorder());
        });
        return result;
    }

    /** Decides both sides again from the ledger alone, with no model and no file, and compares with what was scored. */
    public Replayed replay(@Nullable Integer id) {
        Registrations registrations = registrations();
        ContestRegistered registered = registrations.get(id);
        RunHistory history = finished(registrations, registered);
        Contest contest = contest(history.run());
        ContestScored scored = contest.scored()
                .orElseThrow(() -> new Refusal(
                        name(registered) + " has no result yet; `sillok head-to-head score GOLD` gives it one"));
        ContestResult result =
                result(registrations, registered, history, scored.gold().bytes());
        Replay circuit = Replayer.replay(session.ledger(), history, true);
        if (circuit.outcome() != Replay.Outcome.IDENTICAL) {
            return new Replayed(circuit.outcome(), result, circuit.findings());
        }
        var bare = new BareAnswers(history.state(), registered.rule().bareScope());
        var differences = new ArrayList<String>();
        if (!scored.gold().hash().equals(registered.gold())) {
            differences.add("it was scored against other gold than was registered");
        }
        if (!contest.answers().values().stream().allMatch(bare::bearsOut)) {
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

    private static ContestScored scored(ContestResult result, Content gold) {
        return new ContestScored(
                gold,
                Hash.of(JsonOutput.pretty(result)),
                result.bare().accuracy().numerator(),
                result.circuit().accuracy().numerator(),
                result.won());
    }

    /** Oldest first, with those that were lost or left unscored. */
    public List<ContestSummary> list() {
        Registrations registrations = registrations();
        return registrations.all().stream()
                .map(one ->
                        registrations.run(one).map(run -> summary(one, run)).orElseGet(() -> ContestSummary.of(one)))
                .toList();
    }

    private ContestSummary summary(ContestRegistered registered, String run) {
        return ContestSummary.of(registered, run, session.reader().state(run), contest(run));
    }

    private ContestResult result(Registrations all, ContestRegistered registered, RunHistory history, byte[] gold) {
        var report = (Report) session.reader().atClose(history);
        return ContestResult.of(
                registered,
                all.attempt(registered),
                history,
                report,
                contest(history.run()),
                PoolFile.registered(gold));
    }

    private RunHistory finished(Registrations registrations, ContestRegistered registered) {
        return registrations
                .run(registered)
                .filter(run -> isFinished(registered, run))
                .map(session.reader()::named)
                .orElseThrow(() -> new Refusal(
                        name(registered) + " has not been run to its end; `sillok head-to-head run POOL` does that"));
    }

    private static void checkSame(String what, Hash given, Hash wanted, ContestRegistered registered) {
        if (!given.equals(wanted)) {
            throw new Refusal("this is not the %s that %s registered: its SHA-256 is %s, and not %s. --id names another"
                    .formatted(what, name(registered), given, wanted));
        }
    }

    private static String name(ContestRegistered registered) {
        return "head-to-head " + registered.contest();
    }

    private Registrations registrations() {
        return session.isFounded()
                ? Registrations.KIND.fold(session.reader().signed(Registrations.STREAM))
                : new Registrations();
    }

    private Contest contest(String run) {
        return Contest.KIND.fold(session.reader().signed(Streams.CONTEST.stream(run)));
    }

    private Signers signers(RunState run) {
        return session.writer().signers(session.writer().partiesTo(run));
    }
}
