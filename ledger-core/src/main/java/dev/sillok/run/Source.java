package dev.sillok.run;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A source as the user gives it.
 *
 * @param unreadable why its text could not be had, if it could not
 */
public record Source(
        String id,
        String text,
        @Nullable String url,
        @Nullable String title,
        @Nullable Instant publishedAt,
        @Nullable String unreadable) {
    public Source(String id, String text) {
        this(id, text, null, null, null, null);
    }

    public static Source unreadable(String id, String reason) {
        return new Source(id, "", null, null, null, reason);
    }
}
