package dev.sillok.check.runner;

import dev.sillok.check.calls.Spending;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Runs slow calls, such as a judge's, in parallel, and commits their results in the order in which they were started, so
 * that timing never changes the ledger. One thread advances the jobs and makes every commit. After a failure or an
 * interrupt no more calls start, and those that have finished are still committed.
 */
public final class Scheduler {
    /** How many cases are open at once. It is fixed, so that the order does not depend on the number of threads. */
    private static final int WINDOW = 16;

    /** A further pool is not opened beside ones that hold this many sources. */
    private static final int OPEN_SOURCES = 10_000;

    /**
     * @param questions the keys of the questions that it puts to the judge; with none, it gets a thread of its own
     * @param call runs on another thread
     * @param commit takes its result, on the committing thread
     */
    public record SlowCall<R>(Set<String> questions, Supplier<R> call, Consumer<R> commit) {
        public SlowCall(Supplier<R> call, Consumer<R> commit) {
            this(Set.of(), call, commit);
        }
    }

    /** A series of steps, such as one claim's case. */
    interface Job {
        /** Commits steps until one needs a slow call, and gives that call. Empty once the job has ended. */
        Optional<SlowCall<?>> advance();

        /** How many sources it adds to those in memory. */
        default int weight() {
            return 0;
        }
    }

    /** @param result empty if the call was never made */
    private record Started<R>(
            Job job, Set<String> questions, CompletableFuture<Optional<R>> result, Consumer<R> commit) {}

    private final Deque<Job> ready = new ArrayDeque<>();
    private final Deque<Started<?>> started = new ArrayDeque<>();
    private final Deque<Supplier<Job>> waiting;
    private final Spending spending;
    private final int window;
    private final ExecutorService judges;
    private final ExecutorService others = Executors.newCachedThreadPool(task -> new Thread(task, "sillok-call"));
    private volatile boolean stopping;

    private Scheduler(Deque<Supplier<Job>> waiting, Spending spending, int window, int threads) {
        this.waiting = waiting;
        this.spending = spending;
        this.window = Math.max(1, window);
        this.judges = Executors.newFixedThreadPool(Math.max(1, threads), task -> new Thread(task, "sillok-judge"));
    }

    /** @param threads how many questions the judge takes at once */
    static void run(Deque<Supplier<Job>> cases, Spending spending, int threads) {
        new Scheduler(cases, spending, WINDOW, threads).await();
    }

    /**
     * The same for jobs of one step, which are committed in the items' order.
     *
     * @param start is called on the committing thread once there is room, and gives no call for an item to skip
     */
    public static <T> void each(
            List<T> items, Spending spending, int atOnce, Function<T, Optional<SlowCall<?>>> start) {
        var jobs = new ArrayDeque<Supplier<Job>>();
        for (T item : items) {
            jobs.add(() -> {
                var left = new ArrayDeque<>(List.of(item));
                return () -> Optional.ofNullable(left.poll()).flatMap(start);
            });
        }
        new Scheduler(jobs, spending, atOnce, atOnce).await();
    }

    private void await() {
        // On a thread of its own, as an interrupt would fail whatever it was reading or writing.
        var all = CompletableFuture.runAsync(this::work, task -> new Thread(task, "sillok-scheduler").start());
        try {
            all.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        } catch (InterruptedException e) {
            stopping = true;
            all.join();
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted; what was answered is on record, and is not asked again");
        }
    }

    private void work() {
        try {
            while (!stopping && !(waiting.isEmpty() && ready.isEmpty() && started.isEmpty())) {
                if (ready.isEmpty() && hasRoom()) {
                    ready.add(waiting.remove().get());
                }
                if (!ready.isEmpty() && spending.hasRoomBeside(started.size())) {
                    Job job = ready.remove();
                    job.advance().ifPresent(call -> started.add(start(job, call)));
                } else {
                    commit(started.remove());
                }
            }
        } finally {
            stopping = true;
            judges.shutdown();
            others.shutdown();
            started.forEach(
                    one -> one.result().handle((result, failure) -> result).join());
            started.stream()
                    .filter(one -> !one.result().isCompletedExceptionally())
                    .forEach(this::commit);
        }
    }

    private boolean hasRoom() {
        return !waiting.isEmpty()
                && started.size() < window
                && started.stream().mapToInt(one -> one.job().weight()).sum() < OPEN_SOURCES;
    }

    private <R> Started<R> start(Job job, SlowCall<R> slow) {
        if (started.stream().anyMatch(one -> !Collections.disjoint(one.questions(), slow.questions()))) {
            // Another case is asking the same question. This one queues behind it, and will then find the answer known.
            return new Started<>(job, Set.of(), CompletableFuture.completedFuture(Optional.empty()), slow.commit());
        }
        CompletableFuture<Optional<R>> result = CompletableFuture.supplyAsync(
                () -> stopping ? Optional.empty() : Optional.of(slow.call().get()),
                slow.questions().isEmpty() ? others : judges);
        return new Started<>(job, slow.questions(), result, slow.commit());
    }

    private <R> void commit(Started<R> one) {
        one.result().join().ifPresent(one.commit());
        ready.add(one.job());
    }
}
