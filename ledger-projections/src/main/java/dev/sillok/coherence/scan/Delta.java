package dev.sillok.coherence.scan;

import dev.sillok.ledger.Words;
import dev.sillok.record.coherence.Merge;
import java.util.List;

/**
 * What some decisions do to the findings that hold.
 *
 * @param ruledOut conditional findings that a rejection leaves no way to hold
 * @param complete false if a group that they touch has more findings than are listed
 */
public record Delta(
        List<Change> decisions, List<Finding> added, List<Finding> removed, List<Finding> ruledOut, boolean complete) {
    public record Change(String merge, Merge.Status status) {}

    /** As in {@code 2 findings added, 1 removed}. */
    public String summary() {
        return Words.count(added.size(), "finding") + " added, " + removed.size() + " removed"
                + (ruledOut.isEmpty() ? "" : ", " + ruledOut.size() + " conditional ruled out")
                + (complete ? "" : ", among those listed");
    }
}
