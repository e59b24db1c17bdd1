package dev.sillok.snapshot;

import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Who put a version out, where and when.
 *
 * @param id the user's name for it
 * @param outlet the publisher's name, as the user gave it
 * @param domain the registrable domain of its URL
 * @param availableAt when this very version is known to have existed
 */
public record Imprint(
        String id,
        @Nullable String url,
        @Nullable String title,
        @Nullable String outlet,
        @Nullable String domain,
        @Nullable Instant publishedAt,
        @Nullable Instant availableAt) {

    public static Imprint of(String id, @Nullable String title) {
        return new Imprint(id, null, title, null, null, null, null);
    }

    public Imprint named(String other) {
        return new Imprint(other, url, title, outlet, domain, publishedAt, availableAt);
    }

    /** What the versions of one URL have in common. */
    public Optional<String> page() {
        return Optional.ofNullable(url).flatMap(Pages::key);
    }

    public Optional<Instant> date() {
        return Optional.ofNullable(publishedAt).or(() -> Optional.ofNullable(availableAt));
    }

    /** Whether both are dated, and this came first. A correction often keeps its page's date of publication. */
    public boolean isBefore(Imprint other) {
        if (date().isEmpty() || other.date().isEmpty()) {
            return false;
        }
        return (date().equals(other.date()) && availableAt != null && other.availableAt != null)
                ? availableAt.isBefore(other.availableAt)
                : date().get().isBefore(other.date().get());
    }
}
