package dev.sillok.report.views;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One run's try at a claim. It has no verdict if it is unfinished, or if the reader may not see it yet. */
public record Attempt(
        String run,
        Instant openedAt,
        String claim,
        @Nullable String verdict) {}
