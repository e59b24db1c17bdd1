package dev.sillok.report;

import dev.sillok.coherence.scan.Finding;
import dev.sillok.coherence.scan.Findings;
import dev.sillok.ledger.transparency.Checkpoint;
import dev.sillok.record.manuscript.Place;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A run of either kind, as it stood at one position of the ledger. */
public sealed interface RunReport permits Report, CoherenceReport {
    String run();

    boolean closed();

    boolean cancelled();

    Instant openedAt();

    String submittedBy();

    /** The file that it is about, unless that had no name or the name has been redacted. */
    Optional<String> name();

    /** The name by which waivers know it, if that is not its file's. */
    @Nullable
    String input();

    /** Where its claims, or its sources, contradict one another. */
    Findings coherence();

    List<Report.Response> responses();

    /** Oldest first, with those that were withdrawn. */
    List<Waiver> waivers();

    /** The ledger at that position. */
    Checkpoint checkpoint();

    Edition edition();

    /** Why the run cannot count as whole, if it cannot. */
    Optional<String> shortfall();

    /** Says that a model's reasoning was left unchecked, if it was. It fails nothing, but every gate tells of it. */
    default Optional<String> skippedReasoning() {
        return Optional.empty();
    }

    /** Findings about how its claims are sourced. */
    default List<Flag> flags() {
        return List.of();
    }

    /** A place in the manuscript, if there is one, as compilers write it: a terminal or an editor can jump there. */
    default Optional<String> where(@Nullable Place place) {
        return Optional.empty();
    }

    default List<Finding> findings() {
        return coherence().findings();
    }
}
