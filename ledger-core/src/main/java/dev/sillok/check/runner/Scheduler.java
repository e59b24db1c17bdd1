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
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Has slow work, such as a judge's, done side by side, and commits its results in an order that no timing can change.
 * One thread does all else, and takes the answers in the order in which it asked for them. After a failure or an
 * interrupt nothing more is asked, and the answers in hand are committed, so none is lost.
 */
public final class Scheduler {
    /** How many cases are open at once. It is fixed, so that the order does not depend on the number of threads. */
    private static final int WINDOW = 16;

    /** A further pool is not opened beside ones that hold this many sources. */
    private static final int OPEN_SOURCES = 10_000;

    /** The slow part of a step. It is done on another thread, and gives the commit of its result. */
    public interface Work {
        Work NONE = () -> () -> {};

        Runnable perform();
    }

    /** A series of steps, such as one claim's case. */
    interface Job {
        /** Commits every step that is quick, and gives the next that is not, unless the job has ended. */
        Optional<Wait> advance();

        /** How many sources it adds to those in memory. */
        default int weight() {
            return 0;
        }
    }

    /** @param questions the keys of those that the work puts to the judge; with none, it gets a thread of its own */
    record Wait(Work work, Set<String> questions) {}

    private record Asked(Job job, Set<String> questions, CompletableFuture<@Nullable Runnable> answer) {}

    private final Deque<Job> ready = new ArrayDeque<>();
    private final Deque<Asked> asked = new ArrayDeque<>();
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
     * @param start is called on the thread that commits, once there is room for the item's work
     */
    public static <T> void each(List<T> items, Spending spending, int atOnce, Function<T, Work> start) {
        var jobs = new ArrayDeque<Supplier<Job>>();
        for (T item : items) {
            jobs.add(() -> {
                var left = new ArrayDeque<>(List.of(item));
                return () -> Optional.ofNullable(left.poll()).map(start).map(work -> new Wait(work, Set.of()));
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
            while (!stopping && !(waiting.isEmpty() && ready.isEmpty() && asked.isEmpty())) {
                if (ready.isEmpty() && hasRoom()) {
                    ready.add(waiting.remove().get());
                }
                if (!ready.isEmpty() && spending.hasRoomBeside(asked.size())) {
                    ask(ready.remove());
                } else {
                    take(asked.remove());
                }
            }
        } finally {
            stopping = true;
            judges.shutdown();
            others.shutdown();
            asked.forEach(
                    one -> one.answer().handle((answer, failure) -> answer).join());
            asked.stream()
                    .filter(one -> !one.answer().isCompletedExceptionally())
                    .forEach(this::take);
        }
    }

    private boolean hasRoom() {
        return !waiting.isEmpty()
                && asked.size() < window
                && asked.stream().mapToInt(one -> one.job().weight()).sum() < OPEN_SOURCES;
    }

    private void ask(Job job) {
        job.advance()
                .ifPresent(step -> asked.add(
                        isUnderWay(step)
                                ? new Asked(job, Set.of(), CompletableFuture.completedFuture(null))
                                : start(job, step)));
    }

    private Asked start(Job job, Wait step) {
        ExecutorService threads = step.questions().isEmpty() ? others : judges;
        return new Asked(
                job,
                step.questions(),
                CompletableFuture.supplyAsync(
                        () -> stopping ? null : step.work().perform(), threads));
    }

    /** A case whose question is with the judge for another waits behind it, and then takes its step again. */
    private boolean isUnderWay(Wait step) {
        return asked.stream().anyMatch(one -> !Collections.disjoint(one.questions(), step.questions()));
    }

    private void take(Asked one) {
        Runnable commit = one.answer().join();
        if (commit != null) {
            commit.run();
        }
        ready.add(one.job());
    }
}
