package dev.sillok.input.fetch;

import dev.sillok.snapshot.Unreadable;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** Keeps a run's requests to one host few, pauses them when it asks, and ends them once it has stopped serving. */
final class Host {
    static final int CONNECTIONS = 4;
    private static final int STALLS_IN_A_ROW = 8;

    private final Semaphore turns = new Semaphore(CONNECTIONS, true);
    private final AtomicLong quietUntil = new AtomicLong(System.nanoTime());
    private final AtomicInteger stalls = new AtomicInteger();

    /** Waits for a turn, which must then be given back with {@link #leave}. */
    void enter() throws InterruptedException {
        turns.acquire();
        for (long wait; (wait = quietUntil.get() - System.nanoTime()) > 0; ) {
            TimeUnit.NANOSECONDS.sleep(wait);
        }
        if (stalls.get() >= STALLS_IN_A_ROW) {
            turns.release();
            throw new Unfetched(
                    Unreadable.State.UNREACHABLE,
                    "not asked for, as its host was too slow or busy for " + STALLS_IN_A_ROW
                            + " pages, and served none between");
        }
    }

    void leave() {
        turns.release();
    }

    void pause(Duration wait) {
        quietUntil.accumulateAndGet(System.nanoTime() + wait.toNanos(), (was, asked) -> asked - was > 0 ? asked : was);
    }

    void stalled() {
        stalls.incrementAndGet();
    }

    void served() {
        stalls.set(0);
    }
}
