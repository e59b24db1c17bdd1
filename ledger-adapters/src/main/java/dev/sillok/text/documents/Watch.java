package dev.sillok.text.documents;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.sillok.snapshot.Unreadable.State;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Gives a reader a thread of its own, so that whatever a document does to it ends as that document's state. */
final class Watch {
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(new ThreadFactoryBuilder()
            .setDaemon(true)
            .setNameFormat("sillok-document-%d")
            .build());

    private Watch() {}

    static <T> T over(Duration limit, Callable<T> reader) {
        Future<T> reading = THREADS.submit(reader);
        try {
            return reading.get(limit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            throw new Unfit(State.TIMED_OUT, "not read within " + limit.toSeconds() + " seconds");
        } catch (ExecutionException e) {
            throw named(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted while reading a document");
        } finally {
            reading.cancel(true);
        }
    }

    /** A reader calls this in its long loops, to stop once nobody waits for it. */
    static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new Unfit(State.TIMED_OUT, "abandoned");
        }
    }

    /** A parser's message is left out, as it may quote the document. */
    private static Unfit named(@Nullable Throwable failure) {
        if (failure instanceof Unfit unfit) {
            return unfit;
        } else if (failure instanceof StackOverflowError) {
            return new Unfit(State.OVERSIZED, "it is nested too deeply");
        } else if (failure instanceof OutOfMemoryError) {
            return new Unfit(State.OVERSIZED, "it does not fit in memory");
        } else if (failure instanceof Error error) {
            throw error;
        }
        return new Unfit(State.CORRUPT, "it cannot be parsed");
    }
}
