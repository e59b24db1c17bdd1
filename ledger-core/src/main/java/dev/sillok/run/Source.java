package dev.sillok.run;

import dev.sillok.snapshot.Imprint;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A source as the user gives it.
 *
 * @param unreadable why its text could not be had, if it could not
 * @param availability what a case file says of this version, which puts it under the strict rules of admission
 */
public record Source(
        Imprint imprint,
        String text,
        @Nullable String unreadable,
        @Nullable Availability availability) {

    /** @param basis how it is known that the version existed when its imprint says */
    public record Availability(
            @Nullable Instant retrievedAt, @Nullable String basis) {}

    public Source(String id, String text) {
        this(Imprint.of(id, null), text, null, null);
    }

    public Source(
            String id,
            String text,
            @Nullable String url,
            @Nullable String title,
            @Nullable Instant publishedAt,
            @Nullable String unreadable) {
        this(new Imprint(id, url, title, null, null, publishedAt, null), text, unreadable, null);
    }

    public static Source unreadable(String id, String reason) {
        return new Source(Imprint.of(id, null), "", reason, null);
    }

    public String id() {
        return imprint.id();
    }

    public Source with(Imprint other) {
        return new Source(other, text, unreadable, availability);
    }
}
