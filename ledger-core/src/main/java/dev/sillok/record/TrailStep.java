package dev.sillok.record;

import dev.sillok.record.LineageEvent.Edge;
import dev.sillok.snapshot.Span;
import org.jspecify.annotations.Nullable;

/**
 * One source on the way from a claim to its origin.
 *
 * @param by the source that led to it, unless the way starts here
 * @param kind how that source led to it
 * @param direct whether every step to it was stated, and none inferred
 * @param telling its sentence that comes closest to the claim
 */
public record TrailStep(
        int snapshot,
        @Nullable Integer by,
        Edge.@Nullable Kind kind,
        boolean direct,
        @Nullable Span telling) {}
