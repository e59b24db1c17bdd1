package dev.sillok.coherence;

import dev.sillok.record.coherence.Merge;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What can be asked of a run's merges. */
public sealed interface MergeCommand {
    /** A merge that comes with a decision is proposed and then decided. One with an empty id is given a free one. */
    record Propose(List<Merge> merges) implements MergeCommand {}

    record Decide(
            List<String> ids,
            Merge.Status decision,
            @Nullable String reason) implements MergeCommand {}
}
