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
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Finishes opened runs in the background, a few at a time. A run is recorded before it is queued, so a restart loses none.
 * Single answers have their own places and threads, so that none waits for a run to end.
 */
public final class RunQueue implements AutoCloseable {
    /** More than one, so that a short run need not wait for a long one. */
    private static final int AT_ONCE = 2;

    private static final int ANSWERS_AT_ONCE = 8;
    private static final int MOST_WAITING = 100;
    private static final long LOOK_AGAIN_MILLIS = 500;
    private static final long RETRY_SECONDS = 5;
    /** How long a stop waits for the judge's answers that are on their way. One that is later is asked for again. */
    private static final Duration LAST_ANSWERS = Duration.ofSeconds(20);

    /** @param waiting each waiter holds a thread, so past a limit none waits */
    private record Lane(String unit, ScheduledThreadPoolExecutor threads, Semaphore waiting) {
        Lane(String unit, int atOnce) {
            this(
                    unit,
                    new ScheduledThreadPoolExecutor(atOnce, task -> new Thread(task, "sillok-" + unit)),
                    new Semaphore(MOST_WAITING));
            threads.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        }
    }

    private record Place(String submitter, Lane lane) {}

    private record Work(Place place, State state) {}

    private final Sillok sillok;
    private final ServerOptions options;
    private final Lane usual = new Lane("run", AT_ONCE);
    private final Lane quick = new Lane("answer", ANSWERS_AT_ONCE);
    private final List<Lane> lanes = List.of(usual, quick);
    private final Map<String, Work> runs = new ConcurrentHashMap<>();
    private final Cache<String, String> failures =
            CacheBuilder.newBuilder().maximumSize(1_000).build();
    private final Multiset<Place> reserved = HashMultiset.create();
    private long ended;

    public RunQueue(Sillok sillok, ServerOptions options) {
        this.sillok = sillok;
        this.options = options;
    }

    /** Room in the queue for one run that is yet to be opened. */
    final class Reservation implements AutoCloseable {
        private final Place place;

        private Reservation(Place place) {
            this.place = place;
        }

        void take(String run) {
            enqueue(run, place);
        }

        @Override
        public void close() {
            synchronized (RunQueue.this) {
                reserved.remove(place);
            }
        }
    }

    /** A full queue still has one place for an actor who has none, so that nobody can keep the others out. */
    synchronized Reservation reserve(String submitter, Job job) {
        var place = new Place(submitter, job == Job.ANSWER ? quick : usual);
        if (place.lane().threads().isShutdown()) {
            throw new Problem(503, null, "the server is stopping");
        }
        List<Place> taken = Stream.concat(
                        reserved.stream(), runs.values().stream().map(Work::place))
                .filter(other -> other.lane().equals(place.lane()))
                .toList();
        if (taken.size() >= options.queue() && taken.contains(place)) {
            throw new Problem(
                    429,
                    null,
                    "the queue is full, at %s; try again in a few seconds"
                            .formatted(Words.count(options.queue(), place.lane().unit())));
        }
        reserved.add(place);
        return new Reservation(place);
    }

    public synchronized int size() {
        return runs.size() + reserved.size();
    }

    public long failed() {
        return failures.size();
    }

    public void enqueue(String run, String submitter) {
        enqueue(run, new Place(submitter, usual));
    }

    private synchronized void enqueue(String run, Place place) {
        if (runs.putIfAbsent(run, new Work(place, State.QUEUED)) == null) {
            failures.invalidate(run);
            schedule(run, place, 0);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The work reports its own failures.
    private synchronized void schedule(String run, Place place, long seconds) {
        ScheduledThreadPoolExecutor threads = place.lane().threads();
        if (!threads.isShutdown()) {
            threads.schedule(() -> threads.isShutdown() || work(run, place), seconds, TimeUnit.SECONDS);
        }
    }

    /** Closes a cancelled run on this thread, unless another is working on it. It needs no judge, so it skips the queue. */
    void closeNow(String run, String submitter) {
        work(
                run,
                runs.computeIfAbsent(run, unused -> new Work(new Place(submitter, usual), State.QUEUED))
                        .place());
    }

    private boolean work(String run, Place place) {
        if (!runs.replace(run, new Work(place, State.QUEUED), new Work(place, State.RUNNING))) {
            return false;
        }
        try {
            sillok.as(place.submitter(), options.log()).serving().finish(run);
            runs.remove(run);
        } catch (CancellationException
                | Unavailable e) { // This server is stopping, or another process has the run and may drop it.
            runs.put(run, new Work(place, State.QUEUED));
            schedule(run, place, RETRY_SECONDS);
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
        Work here = runs.get(run);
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

    /** Looks until the run is over or the wait is. */
    RunStatus await(String run, Duration wait, Supplier<RunStatus> look) {
        Lane lane = Optional.ofNullable(runs.get(run))
                .map(work -> work.place().lane())
                .orElse(usual);
        if (wait.isZero() || !lane.waiting().tryAcquire()) {
            return look.get();
        }
        try {
            long deadline = System.nanoTime() + wait.toNanos();
            while (true) {
                long before = ended();
                RunStatus status = look.get();
                long left = TimeUnit.NANOSECONDS.toMillis(deadline - System.nanoTime());
                if (status.state().isOver() || left <= 0 || lane.threads().isTerminated() || !pause(before, left)) {
                    return status;
                }
            }
        } finally {
            lane.waiting().release();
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
            lanes.forEach(lane -> lane.threads().shutdown());
        }
        if (!endWithin(options.grace())) {
            lanes.forEach(lane -> lane.threads().shutdownNow());
            if (!endWithin(LAST_ANSWERS)) {
                options.log().accept("the judge's last answers were not waited for");
            }
        }
        if (!runs.isEmpty()) {
            options.log().accept("left open, for the next start to take up: " + Words.count(runs.size(), "run"));
        }
    }

    private boolean endWithin(Duration time) {
        long deadline = System.nanoTime() + time.toNanos();
        return lanes.stream()
                .allMatch(lane -> Uninterruptibles.awaitTerminationUninterruptibly(
                        lane.threads(), Duration.ofNanos(deadline - System.nanoTime())));
    }
}
