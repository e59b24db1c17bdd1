package dev.sillok.run;

import dev.sillok.circuit.Tracing;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A claim as the user gives it.
 *
 * @param asOf the cutoff: only what was available by then may count
 * @param sources the ids of the only sources to use; null means all, and an empty list none
 * @param tracing how to follow it to its origin, if its sources are not all in hand from the start
 */
public record Claim(
        String id,
        String text,
        @Nullable Instant asOf,
        @Nullable List<String> sources,
        @Nullable Tracing<String> tracing) {

    /** A claim to check against all the sources, with no cutoff. Its id names it in the report. */
    public Claim(String id, String text) {
        this(id, text, null, null);
    }

    /** A claim with a cutoff, or with the only sources to use, or both. */
    public Claim(String id, String text, @Nullable Instant asOf, @Nullable List<String> sources) {
        this(id, text, asOf, sources, null);
    }
}
