package dev.sillok.run;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.stream.IntStream;

/** Runs jobs in order on a thread a core. */
final class Workers {
    private Workers() {}

    /** After a failure or an interrupt no new job starts, and those in hand finish, so their answers are not lost. */
    static void runAll(List<Runnable> jobs) {
        var waiting = new ConcurrentLinkedQueue<>(jobs);
        Runnable worker = () -> {
            try {
                for (Runnable job; (job = waiting.poll()) != null; ) {
                    job.run();
                }
            } finally {
                waiting.clear();
            }
        };
        CompletableFuture<Void> all =
                CompletableFuture.allOf(IntStream.range(0, Runtime.getRuntime().availableProcessors())
                        .mapToObj(n -> CompletableFuture.runAsync(
                                worker, task -> new Thread(task, "sillok-claims-" + n).start()))
                        .toArray(CompletableFuture<?>[]::new));
        try {
            all.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        } catch (InterruptedException e) {
            waiting.clear();
            all.join();
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted; the run can be resumed");
        }
    }
}
