package dev.sillok.report;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.sillok.coherence.scan.Findings;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Checkpoint;
import dev.sillok.record.coherence.Rejection;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The contradictions in a corpus.
 *
 * @param input the name of the file of claims
 * @param on the one day that was asked about, if it is not a scan of all time
 * @param silentSources those that were given and that no claim names
 * @param prose null for a table
 * @param comparesValues whether any claim is of a relation that takes one value at a time
 */
public record CoherenceReport(
        String run,
        boolean closed,
        boolean cancelled,
        Instant openedAt,
        String submittedBy,
        String subject,
        @JsonIgnore @Nullable String input,
        @Nullable String on,
        @JsonUnwrapped Findings coherence,
        List<Rejection> rejected,
        List<SilentSource> silentSources,
        List<Report.Response> responses,
        List<Waiver> waivers,
        Counts coverage,
        @JsonUnwrapped @Nullable ProseResult prose,
        @JsonIgnore boolean comparesValues,
        Checkpoint checkpoint,
        @JsonUnwrapped Edition edition)
        implements RunReport {
    public record SilentSource(String id, @Nullable String unreadable) {}

    /**
     * How much was compared. Every claim is one of compared, not stated, or of an empty interval.
     *
     * @param compared stated, and of an interval that is not empty
     * @param removed claims, declarations and merges that have been redacted or withheld
     */
    public record Counts(
            int claims,
            int compared,
            int notStated,
            int emptyIntervals,
            int rejected,
            int removed,
            int functionalRelations,
            int sources) {}

    @Override
    public Optional<String> name() {
        return Optional.ofNullable(input);
    }

    /** Why no gate can pass it, though it has no finding. */
    public Optional<String> blindSpot() {
        if (prose == null) {
            return Optional.of(
                            "a table in which no relation is functional, so that no two values could conflict; give a file of relations that says which are")
                    .filter(unused -> !comparesValues);
        }
        if (unread() > 0) {
            return Optional.of(Words.count(unread(), "source") + " that could not be read in full");
        }
        int left = prose.pairs().proposed() - prose.pairs().compared();
        return Optional.of(Words.count(left, "pair") + " left uncompared, as the budget of pairs ran out")
                .filter(unused -> left > 0);
    }

    public long unread() {
        return silentSources.stream()
                .filter(source -> source.unreadable() != null)
                .count();
    }

    @Override
    public Optional<String> shortfall() {
        if (!closed) {
            return Optional.of("the run has not closed; `sillok resume " + run + "` finishes it");
        }
        if (cancelled) {
            return Optional.of("the run was cancelled, so it may lack " + (prose == null ? "rows" : "findings"));
        }
        if (coverage.rejected() > 0) {
            return Optional.of(Words.count(coverage.rejected(), "row") + " rejected");
        }
        if (coverage.removed() > 0) {
            return Optional.of(
                    Words.count(coverage.removed(), prose == null ? "row" : "sentence") + " redacted or withheld");
        }
        return coverage.claims() == 0
                ? Optional.of("there " + (prose == null ? "were no claims" : "was no readable text")
                        + ", so nothing was checked")
                : Optional.empty();
    }
}
