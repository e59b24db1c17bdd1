package dev.sillok.input.fetch;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import okhttp3.Headers;

/** The wait that a busy server asks for. */
public final class RetryAfter {
    public static final String HEADER = "Retry-After";

    private RetryAfter() {}

    /** Never negative. Empty unless the header's value is a number of seconds or a date. */
    public static Optional<Duration> of(String value, Instant now) {
        if (value.strip().matches("\\d+(\\.\\d+)?")) {
            return Optional.of(Duration.ofMillis((long) (1000 * Double.parseDouble(value))));
        }
        return Optional.ofNullable(new Headers.Builder()
                        .addUnsafeNonAscii(HEADER, value)
                        .build()
                        .getInstant(HEADER))
                .map(until -> until.isAfter(now) ? Duration.between(now, until) : Duration.ZERO);
    }
}
