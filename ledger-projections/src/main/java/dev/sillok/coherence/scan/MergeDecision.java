package dev.sillok.coherence.scan;

import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Text;
import dev.sillok.record.MergeEvent.MergeConfirmed;
import dev.sillok.record.MergeEvent.MergeProposed;
import dev.sillok.record.MergeEvent.MergeRejected;
import dev.sillok.record.MergeEvent.MergeReopened;
import dev.sillok.record.coherence.Merge;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Who confirmed or rejected a merge, when and why. */
public record MergeDecision(
        Merge.Status status,
        String actor,
        Instant recordedAt,
        @Nullable String reason) {
    /** The decision that stands on each merge, by the merge's id. */
    public static Map<String, MergeDecision> in(List<Fact> facts) {
        var ids = new HashMap<Integer, String>();
        var standing = new HashMap<String, MergeDecision>();
        for (Fact fact : facts) {
            if (fact.event() instanceof MergeProposed proposed) {
                ids.put(proposed.merge(), proposed.id().shown());
            } else if (fact.event() instanceof MergeConfirmed confirmed) {
                standing.put(ids.get(confirmed.merge()), of(Merge.Status.CONFIRMED, fact.entry(), confirmed.reason()));
            } else if (fact.event() instanceof MergeRejected rejected) {
                standing.put(ids.get(rejected.merge()), of(Merge.Status.REJECTED, fact.entry(), rejected.reason()));
            } else if (fact.event() instanceof MergeReopened reopened) {
                standing.remove(ids.get(reopened.merge()));
            }
        }
        return standing;
    }

    private static MergeDecision of(Merge.Status status, Entry entry, @Nullable Text reason) {
        return new MergeDecision(status, entry.actor(), entry.recordedAt(), reason == null ? null : reason.shown());
    }
}
