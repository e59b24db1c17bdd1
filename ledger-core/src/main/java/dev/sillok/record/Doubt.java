package dev.sillok.record;

import dev.sillok.ledger.Text;
import dev.sillok.snapshot.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is open about a claim.
 *
 * @param probability that its sources do not back it
 * @param unsupported the phrases of its first probe that they were not found to back, in order
 * @param nearest for an unresolved claim, the sentence that came closest, which is no evidence
 */
public record Doubt(
        double probability,
        List<Text> unsupported,
        @Nullable Span nearest) {}
