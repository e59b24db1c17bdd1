package dev.sillok;

import dev.sillok.run.Progress;
import java.util.concurrent.atomic.AtomicLong;

/** Keeps the pin close behind a long run, so that its drafts cannot be cut off unseen after a kill. */
final class PinningProgress implements Progress {
    private static final long EVERY_NANOS = 1_000_000_000;

    private final Session session;
    private final Progress listener;
    private final AtomicLong due = new AtomicLong(System.nanoTime() + EVERY_NANOS);

    PinningProgress(Session session, Progress listener) {
        this.session = session;
        this.listener = listener;
    }

    PinningProgress(Session session) {
        this(session, session.settings().progress);
    }

    @Override
    public void update(String what, long done, long total) {
        long was = due.get();
        if (System.nanoTime() - was > 0 && due.compareAndSet(was, System.nanoTime() + EVERY_NANOS)) {
            session.pin();
        }
        listener.update(what, done, total);
    }
}
