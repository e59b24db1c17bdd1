package dev.sillok.ledger.files;

import java.io.UncheckedIOException;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Lets every thread that has written wait on one sync, in place of one each. */
final class SharedSync {
    private final DataFile file;
    private final AtomicLong written = new AtomicLong();
    private long durable;
    private boolean syncing;
    private @Nullable UncheckedIOException failure;

    SharedSync(DataFile file) {
        this.file = file;
    }

    void wrote(long end) {
        written.accumulateAndGet(end, Math::max);
    }

    /** Returns once all that was written before the call is on disk. An interrupt does not end the wait. */
    void await() {
        if (!takeOver(written.get())) {
            return;
        }
        long end = written.get();
        try {
            file.sync();
            finish(end, null);
        } catch (UncheckedIOException e) {
            finish(0, e);
            throw e;
        }
    }

    /** Waits out the sync in progress, and says whether another is needed, which is then this thread's to do. */
    private synchronized boolean takeOver(long needed) {
        boolean interrupted = false;
        while (syncing && durable < needed) {
            try {
                wait();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        if (durable >= needed) {
            return false;
        }
        if (failure != null) {
            throw failure; // The kernel may have dropped the pages, so a second sync would prove nothing.
        }
        syncing = true;
        return true;
    }

    private synchronized void finish(long end, @Nullable UncheckedIOException failed) {
        durable = Math.max(durable, end);
        failure = failed;
        syncing = false;
        notifyAll();
    }
}
