package dev.sillok.circuit;

import dev.sillok.lineage.Holdings;
import dev.sillok.provenance.Bearing;
import dev.sillok.snapshot.Snapshot;
import dev.sillok.snapshot.Span;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that the case of one claim is given.
 *
 * @param held the sources in hand; shared between a check's claims, so never copied or scanned
 * @param named whether the claim names these sources, as against searching a pool
 * @param bearing which of their lineage bears on this claim
 */
public record Brief(
        String claim,
        @Nullable Instant cutoff,
        Budget budget,
        Holdings held,
        boolean named,
        @Nullable Tracing<Integer> tracing,
        Bearing bearing) {

    public Brief(
            String claim,
            @Nullable Instant cutoff,
            Budget budget,
            Holdings held,
            boolean named,
            @Nullable Tracing<Integer> tracing) {
        this(claim, cutoff, budget, held, named, tracing, new Bearing(held, claim));
    }

    Snapshot snapshot(Span span) {
        return held.get(span.snapshot());
    }

    /** The version that the claim appeared in, if that is known. */
    Optional<Integer> start() {
        return Optional.ofNullable(tracing).map(Tracing::start);
    }

    /** The layer that a reading of this source counts for. The world's verdict may use both. */
    Layer layer(int source) {
        return tracing == null
                        || tracing.evidence().isEmpty()
                        || tracing.evidence().contains(source)
                ? Layer.EVIDENCE
                : Layer.WORLD;
    }

    /** Leaves out the sources, which a message about a command must not spill. */
    @Override
    public String toString() {
        return "a claim with " + held.numbers().size() + " sources in hand";
    }
}
