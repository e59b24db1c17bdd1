package dev.sillok.ledger.files;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Lets one thread do the work of all that are waiting to append, in one turn. An interrupt does not end a wait. */
final class SharedTurn {
    private static final class Job<T> {
        private final Supplier<T> work;
        private CompletableFuture<T> outcome = new CompletableFuture<>();
        private boolean done;

        Job(Supplier<T> work) {
            this.work = work;
        }

        void run() {
            outcome = CompletableFuture.supplyAsync(work, Runnable::run);
        }

        /** Its own failure says more than the turn's. */
        void fail(Throwable failure) {
            outcome = outcome.isCompletedExceptionally() ? outcome : CompletableFuture.failedFuture(failure);
        }
    }

    private final Consumer<Runnable> turn;
    private List<Job<?>> waiting = new ArrayList<>();
    private boolean led;

    /** @param turn does the work that it is given, and throws if any of that may not have taken effect */
    SharedTurn(Consumer<Runnable> turn) {
        this.turn = turn;
    }

    <T> T run(Supplier<T> work) {
        var own = new Job<>(work);
        List<Job<?>> jobs = await(own);
        if (!jobs.isEmpty()) {
            lead(jobs);
        }
        try {
            return own.outcome.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** The jobs that this thread is to do. None, if another has done its own. */
    private synchronized List<Job<?>> await(Job<?> own) {
        waiting.add(own);
        boolean interrupted = false;
        while (led && !own.done) {
            try {
                wait();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        if (own.done) {
            return List.of();
        }
        List<Job<?>> jobs = waiting;
        waiting = new ArrayList<>();
        led = true;
        return jobs;
    }

    private void lead(List<Job<?>> jobs) {
        try {
            turn.accept(() -> jobs.forEach(Job::run));
        } catch (RuntimeException | Error e) {
            jobs.forEach(job -> job.fail(e));
        } finally {
            finish(jobs);
        }
    }

    private synchronized void finish(List<Job<?>> jobs) {
        jobs.forEach(job -> job.done = true);
        led = false;
        notifyAll();
    }
}
