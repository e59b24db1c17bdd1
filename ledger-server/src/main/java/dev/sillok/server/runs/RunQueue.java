package dev.sillok.server.runs;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.sillok.Sillok;
import dev.sillok.ledger.Unavailable;
import dev.sillok.ledger.Words;
import dev.sillok.report.views.RunSummary;
import dev.sillok.server.config.ServerOptions;
import dev.sillok.server.request.Problem;
import dev.sillok.server.runs.RunStatus.State;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Finishes opened runs in the background, a few at a time. A run is recorded before it is queued, so a restart loses none.
 */
public final class RunQueue implements AutoCloseable {
    /** More than one, so that a short run need not wait for a long one. */
    private static final int AT_ONCE = 2;

    private static final int MOST_WAITING = 100;
    private static final long LOOK_AGAIN_MILLIS = 500;
    private static final long RETRY_SECONDS = 5;
    /** How long a stop waits for the judge's answers that are on their way. One that is later is asked for again. */
    private static final Duration LAST_ANSWERS = Duration.ofSeconds(20);

    private record Job(String submitter, State state) {}

    private final Sillok sillok;
    private final ServerOptions options;
    private final ScheduledThreadPoolExecutor threads =
            new ScheduledThreadPoolExecutor(AT_ONCE, task -> new Thread(task, "sillok-run"));
    private final Map<String, Job> runs = new ConcurrentHashMap<>();
    private final Cache<String, String> failures =
            CacheBuilder.newBuilder().maximumSize(1_000).build();
    private final Semaphore waiting = new Semaphore(MOST_WAITING);
    private final Multiset<String> reserved = HashMultiset.create();
    private long ended;

    public RunQueue(Sillok sillok, ServerOptions options) {
        this.sillok = sillok;
        this.options = options;
        threads.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    /** Room in the queue for one run that is yet to be opened. */
    final class Reservation implements AutoCloseable {
        private final String submitter;

        private Reservation(String submitter) {
            this.submitter = submitter;
        }

        void take(String run) {
            enqueue(run, submitter);
        }

        @Override
        public void close() {
            synchronized (RunQueue.this) {
                reserved.remove(submitter);
            }
        }
    }

    /** A full queue still has one place for an actor who has none, so that nobody can keep the others out. */
    synchronized Reservation reserve(String submitter) {
        if (threads.isShutdown()) {
            throw new Problem(503, null, "the server is stopping");
        }
        if (size() >= options.queue()
                && (reserved.contains(submitter)
                        || runs.values().stream()
                                .anyMatch(job -> job.submitter().equals(submitter)))) {
            throw new Problem(
                    429,
                    null,
                    "the queue is full, at " + Words.count(options.queue(), "run") + "; try again in a few seconds");
        }
        reserved.add(submitter);
        return new Reservation(submitter);
    }

    public synchronized int size() {
        return runs.size() + reserved.size();
    }

    public long failed() {
        return failures.size();
    }

    public synchronized void enqueue(String run, String submitter) {
        if (runs.putIfAbsent(run, new Job(submitter, State.QUEUED)) == null) {
            failures.invalidate(run);
            schedule(run, submitter, 0);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The work reports its own failures.
    private synchronized void schedule(String run, String submitter, long seconds) {
        if (!threads.isShutdown()) {
            threads.schedule(() -> threads.isShutdown() || work(run, submitter), seconds, TimeUnit.SECONDS);
        }
    }

    /** Closes a cancelled run on this thread, unless another is working on it. It needs no judge, so it skips the queue. */
    void closeNow(String run, String submitter) {
        runs.putIfAbsent(run, new Job(submitter, State.QUEUED));
        work(run, submitter);
    }

    private boolean work(String run, String submitter) {
        if (!runs.replace(run, new Job(submitter, State.QUEUED), new Job(submitter, State.RUNNING))) {
            return false;
        }
        try {
            sillok.as(submitter, options.log()).serving().finish(run);
            runs.remove(run);
        } catch (CancellationException
                | Unavailable e) { // This server is stopping, or another process has the run and may drop it.
            runs.put(run, new Job(submitter, State.QUEUED));
            schedule(run, submitter, RETRY_SECONDS);
        } catch (RuntimeException | VirtualMachineError | LinkageError e) {
            failures.put(run, Problem.of(e, options.log()).text());
            options.log().accept("run " + run + " is left unfinished: " + e.getMessage());
            runs.remove(run);
        }
        synchronized (this) {
            ended++;
            notifyAll();
        }
        return true;
    }

    /** The queue is read before the ledger, so a run that ends in between never looks abandoned. */
    public RunStatus status(String run, Supplier<RunSummary> ledger, List<String> notices) {
        Job here = runs.get(run);
        RunSummary summary = ledger.get();
        if (summary.issued()) {
            return new RunStatus(summary, summary.cancelled() ? State.CANCELLED : State.FINISHED, null, notices);
        }
        if (here != null) {
            return new RunStatus(summary, here.state(), null, notices);
        }
        String error = failures.getIfPresent(run);
        return new RunStatus(summary, error == null ? State.OPEN : State.FAILED, error, notices);
    }

    /** Looks until the run is over or the wait is. Each waiter holds a thread, so past a limit none waits. */
    RunStatus await(Duration wait, Supplier<RunStatus> look) {
        if (wait.isZero() || !waiting.tryAcquire()) {
            return look.get();
        }
        try {
            long deadline = System.nanoTime() + wait.toNanos();
            while (true) {
                long before = ended();
                RunStatus status = look.get();
                long left = TimeUnit.NANOSECONDS.toMillis(deadline - System.nanoTime());
                if (status.state().isOver() || left <= 0 || threads.isTerminated() || !pause(before, left)) {
                    return status;
                }
            }
        } finally {
            waiting.release();
        }
    }

    private synchronized long ended() {
        return ended;
    }

    /** Until a run ends here, or it is time to see whether another process has ended one. */
    @SuppressWarnings("WaitNotInLoop") // The caller's loop looks at the ledger, which it must not do under this lock.
    private synchronized boolean pause(long before, long millis) {
        try {
            if (ended == before) {
                wait(Math.min(millis, LOOK_AGAIN_MILLIS));
            }
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** Runs in progress get a while to finish. Then they commit the answers in hand, and stay open for a restart. */
    @Override
    public void close() {
        synchronized (this) {
            threads.shutdown();
        }
        if (!Uninterruptibles.awaitTerminationUninterruptibly(threads, options.grace())) {
            threads.shutdownNow();
            if (!Uninterruptibles.awaitTerminationUninterruptibly(threads, LAST_ANSWERS)) {
                options.log().accept("the judge's last answers were not waited for");
            }
        }
        if (!runs.isEmpty()) {
            options.log().accept("left open, for the next start to take up: " + Words.count(runs.size(), "run"));
        }
    }
}
