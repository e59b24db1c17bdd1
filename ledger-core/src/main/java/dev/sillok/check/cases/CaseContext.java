package dev.sillok.check.cases;

import static java.util.stream.Collectors.toCollection;

import dev.sillok.check.lineage.SourceSet;
import dev.sillok.check.provenance.ClaimLineage;
import dev.sillok.check.provenance.Notices;
import dev.sillok.circuit.Budget;
import dev.sillok.circuit.Layer;
import dev.sillok.circuit.Tracing;
import dev.sillok.snapshot.Snapshot;
import dev.sillok.snapshot.Span;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * All that the case of one claim is given.
 *
 * @param sources the sources in hand; shared between a check's claims, so never copied or scanned
 * @param named whether the claim names these sources, as against searching a pool
 * @param evidence the only sources that the evidence verdict may rest on, if not all
 * @param lineage which of their lineage bears on this claim
 */
public record CaseContext(
        String claim,
        @Nullable Instant cutoff,
        Budget budget,
        SourceSet sources,
        boolean named,
        @Nullable List<Integer> evidence,
        @Nullable Tracing<Integer> tracing,
        ClaimLineage lineage) {
    static final int LONGEST_EXCERPT = 1500;

    public CaseContext(
            String claim,
            @Nullable Instant cutoff,
            Budget budget,
            SourceSet sources,
            boolean named,
            @Nullable Tracing<Integer> tracing) {
        this(
                claim,
                cutoff,
                budget,
                sources,
                named,
                tracing == null || tracing.evidence().isEmpty() ? null : tracing.evidence(),
                tracing,
                new ClaimLineage(sources, claim));
    }

    /** For a claim of a report, which is checked against what it cites with the report's other sources at hand. */
    public CaseContext citing(List<Integer> cited) {
        return new CaseContext(claim, cutoff, budget, sources, named, cited, tracing, lineage);
    }

    Notices notices() {
        return new Notices(lineage);
    }

    Snapshot snapshot(Span span) {
        return sources.get(span.snapshot());
    }

    /** Whether its source is a long page that sentences are picked from, and not a short excerpt that is read whole. */
    boolean isFromPage(Span span) {
        return snapshot(span).text().length() > LONGEST_EXCERPT;
    }

    /** The version that the claim appeared in, if that is known. */
    Optional<Integer> start() {
        return Optional.ofNullable(tracing).map(Tracing::start);
    }

    /** Those of the evidence that are in hand, each in its latest version. */
    Optional<Set<Integer>> scope() {
        return Optional.ofNullable(evidence)
                .map(numbers -> numbers.stream()
                        .filter(sources::has)
                        .map(sources::latest)
                        .collect(toCollection(TreeSet::new)));
    }

    /** The layer that a reading of this source counts for. The world's verdict may use both. */
    Layer layer(int source) {
        return scope().filter(scope -> !scope.contains(source)).isEmpty() ? Layer.EVIDENCE : Layer.WORLD;
    }

    /** No other source stands in for those that a claim cites. */
    boolean hasNothingToRead() {
        return sources.numbers().isEmpty()
                || (tracing == null && scope().filter(Set::isEmpty).isPresent());
    }

    /** Leaves out the sources, which a message about a command must not spill. */
    @Override
    public String toString() {
        return "a claim with " + sources.numbers().size() + " sources in hand";
    }
}
