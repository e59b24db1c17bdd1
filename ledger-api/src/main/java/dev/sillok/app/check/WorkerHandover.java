package dev.sillok.app.check;

import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.app.ledger.PinningProgress;
import dev.sillok.check.runner.Circuit;
import dev.sillok.check.runner.QueueProgress;
import dev.sillok.circuit.Judge;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.QueueEvent.RunQueued;
import dev.sillok.record.RunEvent.RunOpened;
import dev.sillok.record.Streams;
import dev.sillok.run.Progress;
import dev.sillok.run.queue.WorkQueue;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;

/** Gives opened runs to the workers, and waits for them. */
public final class WorkerHandover {
    private static final Duration LOOK_AGAIN = Duration.ofMillis(200);

    /** A worker that is starting with the run gets this many looks to show itself. */
    private static final int LOOKS_BEFORE_A_NOTICE = 25;

    private final PinnedLedger ledger;
    private final CheckOptions options;
    private boolean warned;

    public WorkerHandover(PinnedLedger ledger, CheckOptions options) {
        this.ledger = ledger;
        this.options = options;
    }

    /** Names the workers that may judge a run: those with its rules, judge, decomposer and splitter. */
    public static String team(RunOpened run) {
        return team(run.rules(), run.judge(), run.decomposer(), run.splitter());
    }

    public static String team(int rules, Judge.Identity judge, String decomposer, String splitter) {
        return Hash.of(String.join(
                        "\n",
                        String.valueOf(rules),
                        judge.kind(),
                        judge.model(),
                        String.valueOf(judge.weights()),
                        decomposer,
                        splitter))
                .toString()
                .substring(0, 16);
    }

    void give(Circuit circuit) {
        circuit.queue(
                RunQueued.of(options.caps(), options.fresh(), options.fetching().isOffline()));
        ledger.pin();
    }

    /** @throws Refusal if the workers have given the run up */
    public boolean isQueued(String run) {
        WorkQueue queue = ledger.get().load(WorkQueue.KIND, Streams.QUEUE.stream(run));
        if (queue.isAbandoned()) {
            throw new Refusal(abandoned(run));
        }
        return queue.isQueued();
    }

    private static String abandoned(String run) {
        return "the workers could not finish run %s, and their logs say why; `sillok resume %<s` tries it without them"
                .formatted(run);
    }

    /** Until the run's report has been issued. */
    void await(String run) {
        Progress progress = new PinningProgress(ledger, options.progress());
        var queued = new QueueProgress(ledger.get(), run);
        RunOpened opened = queued.state().opened();
        options.notices()
                .accept("run %s is with the workers, and goes on if this stops; `sillok cancel %<s` ends it"
                        .formatted(run));
        for (int looks = 1; !queued.state().isIssued(); looks++) {
            if (queued.queue().isAbandoned()) {
                throw new CancellationException(abandoned(run));
            }
            if (looks % LOOKS_BEFORE_A_NOTICE == 0) {
                warnIfUnattended(opened);
            }
            progress.update("Checking claims", queued.done(), queued.claims());
            LockSupport.parkNanos(LOOK_AGAIN.toNanos());
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException("interrupted; the workers go on with run " + run);
            }
        }
        progress.update("Checking claims", queued.claims(), queued.claims());
    }

    private void warnIfUnattended(RunOpened opened) {
        boolean unattended = ledger.workerRegistry().alive(team(opened)) == 0;
        if (unattended && !warned) {
            options.notices()
                    .accept(
                            "no worker has this run's judge, %s (%s); it waits until `sillok worker` is started with that"
                                    .formatted(
                                            opened.judge().kind(),
                                            opened.judge().model()));
        }
        warned = unattended;
    }
}
