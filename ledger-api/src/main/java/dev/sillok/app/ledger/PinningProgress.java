package dev.sillok.app.ledger;

import dev.sillok.run.Progress;
import java.util.concurrent.atomic.AtomicLong;

/** Moves the pin once a second during a long run, so that truncating the ledger after a crash is detected. */
public final class PinningProgress implements Progress {
    private static final long EVERY_NANOS = 1_000_000_000;

    private final PinnedLedger ledger;
    private final Progress listener;
    private final AtomicLong due = new AtomicLong(System.nanoTime() + EVERY_NANOS);

    public PinningProgress(PinnedLedger ledger, Progress listener) {
        this.ledger = ledger;
        this.listener = listener;
    }

    @Override
    public void update(String what, long done, long total) {
        long was = due.get();
        if (System.nanoTime() - was > 0 && due.compareAndSet(was, System.nanoTime() + EVERY_NANOS)) {
            ledger.pin();
        }
        listener.update(what, done, total);
    }
}
