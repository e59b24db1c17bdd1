package dev.sillok.circuit;

import static java.util.Objects.requireNonNull;

import dev.sillok.snapshot.Snapshot;
import dev.sillok.snapshot.Span;
import java.time.Instant;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * All that the case of one claim is given.
 *
 * @param admitted the snapshots that may count, by number; shared between claims, so never copied or scanned
 * @param named whether the claim names these sources, as against searching a pool
 */
public record Brief(
        String claim, @Nullable Instant cutoff, Budget budget, SortedMap<Integer, Snapshot> admitted, boolean named) {
    Snapshot snapshot(Span span) {
        return requireNonNull(admitted.get(span.snapshot()));
    }

    /** Leaves out the sources, which a message about a command must not spill. */
    @Override
    public String toString() {
        return "a claim with " + admitted.size() + " admitted snapshots";
    }
}
