package dev.sillok.runner;

import dev.sillok.calls.Spending;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Takes cases to the judge and the web side by side, and commits for them in an order that no timing can change. One
 * thread does all else, and takes the answers in the order in which it asked for them.
 */
final class Scheduler {
    /** How many cases are open at once. It is fixed, so that the order does not depend on the number of threads. */
    private static final int WINDOW = 16;

    /** A further pool is not opened beside ones that hold this many sources. */
    private static final int OPEN_SOURCES = 10_000;

    /** One claim's case. */
    interface Job {
        /** Commits every step that is quick, and gives the next that is not, unless the case has ended. */
        Optional<Wait> advance();

        /** How many sources it adds to those in memory. */
        int weight();
    }

    /**
     * @param work is done on another thread, and gives the commit of its result
     * @param questions the keys of those that it puts to the judge; with none, it goes to the web
     */
    record Wait(Supplier<Runnable> work, Set<String> questions) {}

    private record Asked(Job job, Set<String> questions, CompletableFuture<@Nullable Runnable> answer) {}

    private final Deque<Job> ready = new ArrayDeque<>();
    private final Deque<Asked> asked = new ArrayDeque<>();
    private final Deque<Supplier<Job>> waiting;
    private final Spending spending;
    private final ExecutorService judges;
    private final ExecutorService fetchers = Executors.newCachedThreadPool(task -> new Thread(task, "sillok-scout"));
    private volatile boolean stopping;

    private Scheduler(Deque<Supplier<Job>> waiting, Spending spending, int threads) {

        this.waiting = waiting;
        this.spending = spending;
        this.judges = Executors.newFixedThreadPool(
                Math.max(1, Math.min(WINDOW, threads)), task -> new Thread(task, "sillok-judge"));
    }

    /** After a failure or an interrupt nothing more is asked, and the answers in hand are committed, so none is lost. */
    static void hear(Deque<Supplier<Job>> cases, Spending spending, int threads) {
        var scheduler = new Scheduler(cases, spending, threads);
        // On a thread of its own, as an interrupt would fail whatever it was reading or writing.
        var all = CompletableFuture.runAsync(scheduler::run, task -> new Thread(task, "sillok-docket").start());
        try {
            all.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        } catch (InterruptedException e) {
            scheduler.stopping = true;
            all.join();
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted; the run can be resumed");
        }
    }

    private void run() {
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
            fetchers.shutdown();
            asked.forEach(
                    one -> one.answer().handle((answer, failure) -> answer).join());
            asked.stream()
                    .filter(one -> !one.answer().isCompletedExceptionally())
                    .forEach(this::take);
        }
    }

    private boolean hasRoom() {
        return !waiting.isEmpty()
                && asked.size() < WINDOW
                && asked.stream().mapToInt(one -> one.job().weight()).sum() < OPEN_SOURCES;
    }

    private void ask(Job job) {
        job.advance()
                .ifPresent(step -> asked.add(
                        isUnderWay(step)
                                ? new Asked(job, Set.of(), CompletableFuture.completedFuture(null))
                                : new Asked(
                                        job,
                                        step.questions(),
                                        CompletableFuture.supplyAsync(
                                                () -> stopping
                                                        ? null
                                                        : step.work().get(),
                                                step.questions().isEmpty() ? fetchers : judges))));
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
