package dev.sillok.check.llm;

import dev.sillok.input.fetch.RetryAfter;
import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.TimeUnit;

/** The wait before another attempt: what the server asks for, or else 1 s and then 2 s. */
record Backoff(InstantSource clock, Pause pause) {
    static final Backoff REAL =
            new Backoff(InstantSource.system(), wait -> TimeUnit.MILLISECONDS.sleep(wait.toMillis()));

    private static final int MOST_ATTEMPTS = 3;
    private static final Duration LONGEST = Duration.ofSeconds(60);

    interface Pause {
        void lasting(Duration wait) throws InterruptedException;
    }

    /** False if there is to be no other attempt. A server that asks for too long a wait is left alone. */
    boolean waitedAfter(Attempt attempt, int attempts) {
        if (attempt.retryAfter() == null || attempts >= MOST_ATTEMPTS) {
            return false;
        }
        Duration wait =
                RetryAfter.of(attempt.retryAfter(), clock.instant()).orElse(Duration.ofSeconds(1L << (attempts - 1)));
        if (wait.compareTo(LONGEST) > 0) {
            return false;
        }
        try {
            pause.lasting(wait);
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
