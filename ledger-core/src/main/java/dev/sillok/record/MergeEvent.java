package dev.sillok.record;

import static dev.sillok.ledger.Role.RECORDER;
import static dev.sillok.ledger.Role.REVIEWER;

import dev.sillok.ledger.Event;
import dev.sillok.ledger.Event.Separable;
import dev.sillok.ledger.Recorded;
import dev.sillok.ledger.Text;
import dev.sillok.record.coherence.Merge;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Identity decisions. A run's subject signs none in its own case. Merges are numbered from zero within the run. */
public sealed interface MergeEvent extends Event {
    int merge();

    /** @param reasons why the system proposed it; none if a person did */
    @Recorded(
            type = "merge_proposed",
            revision = 2,
            by = {RECORDER, REVIEWER},
            afterClose = true)
    record MergeProposed(int merge, Text id, Merge.Kind kind, Text a, Text b, List<Merge.Reason> reasons)
            implements MergeEvent, Separable {}

    /** Only a reviewer decides, so the system cannot confirm what it proposes. A later decision replaces this one. */
    @Recorded(type = "merge_confirmed", by = REVIEWER, afterClose = true)
    record MergeConfirmed(int merge, @Nullable Text reason) implements MergeEvent {}

    @Recorded(type = "merge_rejected", by = REVIEWER, afterClose = true)
    record MergeRejected(int merge, @Nullable Text reason) implements MergeEvent {}

    /** A decision is withdrawn, and the merge is undecided again. */
    @Recorded(type = "merge_reopened", by = REVIEWER, afterClose = true)
    record MergeReopened(int merge, @Nullable Text reason) implements MergeEvent {}
}
