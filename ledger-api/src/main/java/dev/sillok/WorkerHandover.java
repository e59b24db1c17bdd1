package dev.sillok;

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
final class WorkerHandover {
    private static final Duration LOOK_AGAIN = Duration.ofMillis(200);

    /** A worker that is starting with the run gets this many looks to show itself. */
    private static final int LOOKS_BEFORE_A_NOTICE = 25;

    private final Session session;
    private final Settings settings;
    private boolean warned;

    WorkerHandover(Session session) {
        this.session = session;
        this.settings = session.settings();
    }

    /** Names the workers that may judge a run: those with its rules, judge, decomposer and splitter. */
    static String team(RunOpened run) {
        return team(run.rules(), run.judge(), run.decomposer(), run.splitter());
    }

    static String team(int rules, Judge.Identity judge, String decomposer, String splitter) {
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
        circuit.queue(RunQueued.of(settings.caps, settings.calling.fresh, settings.fetching.isOffline()));
        session.pin();
    }

    /** @throws Refusal if the workers have given the run up */
    boolean isQueued(String run) {
        WorkQueue queue = session.ledger().load(WorkQueue.KIND, Streams.QUEUE.stream(run));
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
        Progress progress = new PinningProgress(session);
        var queued = new QueueProgress(session.ledger(), run);
        RunOpened opened = queued.state().opened();
        session.notice(
                "run %s is with the workers, and goes on if this stops; `sillok cancel %<s` ends it".formatted(run));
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
        boolean unattended = session.workerRegistry().alive(team(opened)) == 0;
        if (unattended && !warned) {
            session.notice(
                    "no worker has this run's judge, %s (%s); it waits until `sillok worker` is started with that"
                            .formatted(opened.judge().kind(), opened.judge().model()));
        }
        warned = unattended;
    }
}
