package dev.sillok.cli;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.sillok.Sillok;
import java.util.concurrent.CountDownLatch;

/** Lets a command that runs until it is told to stop tidy up first: a signal's exit waits until this is closed. */
final class Stop implements AutoCloseable {
    private final CountDownLatch asked = new CountDownLatch(1);
    private final CountDownLatch done = new CountDownLatch(1);
    private final Sillok sillok;

    Stop(Sillok sillok) {
        this.sillok = sillok;
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            ask();
            Uninterruptibles.awaitUninterruptibly(done);
        }));
    }

    void ask() {
        asked.countDown();
    }

    /** Until a signal, an interrupt or {@link #ask}. */
    void await() {
        try {
            asked.await();
        } catch (InterruptedException e) {
            ask();
        }
    }

    @Override
    public void close() {
        try {
            sillok.close();
        } finally {
            done.countDown();
        }
    }
}
