package dev.sillok.app.evaluation;

import dev.sillok.app.judge.Judges;
import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.app.ledger.PinningProgress;
import dev.sillok.app.runs.RunWriter;
import dev.sillok.check.calls.Spending;
import dev.sillok.check.runner.Scheduler;
import dev.sillok.circuit.Caps;
import dev.sillok.circuit.Judge;
import dev.sillok.evaluation.HeadToHeadState;
import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.WriteConflict;
import dev.sillok.ledger.axon.Aggregates;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.record.Called;
import dev.sillok.record.CaseEvent.ModelCalled;
import dev.sillok.record.HeadToHeadEvent;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.Streams;
import dev.sillok.record.WinRule;
import dev.sillok.report.graph.RunHistory;
import dev.sillok.run.Progress;
import dev.sillok.run.RunState;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;

/** Records the bare model's side of a head-to-head, once the circuit has closed its run. */
public final class BareModelRun {
    private final PinnedLedger ledger;
    private final RunWriter writer;
    private final RunHistory history;
    private final RunState run;
    private final Aggregates.Loaded<List<HeadToHeadEvent>, HeadToHeadEvent, HeadToHeadState> bareSide;
    private final Spending spending;
    private final Set<Hash> redacted;
    private final Progress progress;

    public BareModelRun(PinnedLedger ledger, RunWriter writer, RunHistory history, Caps caps, Progress listener) {
        this.ledger = ledger;
        this.writer = writer;
        this.history = history;
        this.run = history.state();
        this.bareSide = ledger.aggregates().hold(HeadToHeadState.KIND, Streams.HEAD_TO_HEAD.stream(history.run()));
        this.spending = new Spending(caps);
        this.redacted = ledger.redacted();
        this.progress = new PinningProgress(ledger, listener);
    }

    /** Asks about the claims that have no answer yet. Once a cap is reached, the rest are left unasked. */
    public HeadToHeadState finish(Judges judges, WinRule.Scope scope) {
        List<ClaimSubmitted> waiting = run.claims().stream()
                .filter(claim -> !bareSide.state().asked().contains(claim.claim()))
                .toList();
        if (waiting.isEmpty()) {
            return bareSide.state();
        }
        history.all(ModelCalled.class)
                .forEach(called -> spending.pay(called.event().call()));
        bareSide.state().calls().forEach(spending::pay);
        Acting critic = writer.signers(writer.partiesTo(run)).critic();
        Judge judge = sameJudge(judges);
        var answers = new BareAnswers(run, scope);
        try {
            Scheduler.each(waiting, spending, judge.concurrency(), claim -> {
                if (spending.isOutOfCalls() || spending.isOutOfTokens()) {
                    return Optional.empty();
                }
                return Optional.of(
                        new Scheduler.SlowCall<>(() -> answers.ask(judge, claim), events -> commit(events, critic)));
            });
        } catch (WriteConflict e) {
            throw new CancellationException("another process is working on this head-to-head, so this one has stopped");
        }
        ledger.pin();
        return bareSide.state();
    }

    private Judge sameJudge(Judges judges) {
        Judge.Identity own = run.opened().judge();
        Judge judge = judges.of(run.opened());
        if (!judge.identity().equals(own)) {
            throw new Refusal("both sides must have one model, and the circuit had " + Printable.quote(own.model()));
        }
        judge.prepare();
        return judge;
    }

    /** A prompt that is on its way repeats the words of its claim and sources, and must not bring redacted ones back. */
    private void commit(List<HeadToHeadEvent> events, Acting critic) {
        HeadToHeadState now = ledger.store().exclusively(() -> {
            if (!redacted.containsAll(ledger.redacted())) {
                throw new CancellationException(
                        "content was redacted meanwhile, so this has stopped; run it again to go on");
            }
            return bareSide.send(events, critic);
        });
        for (HeadToHeadEvent event : events) {
            if (event instanceof Called called) {
                spending.pay(called.call());
            }
        }
        progress.update(
                "Asking the bare model", now.asked().size(), run.claims().size());
    }
}
