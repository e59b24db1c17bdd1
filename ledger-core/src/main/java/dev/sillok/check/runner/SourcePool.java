package dev.sillok.check.runner;

import dev.sillok.check.lineage.LineageRecord;
import dev.sillok.check.lineage.SourceSet;
import dev.sillok.circuit.Retriever;
import dev.sillok.ledger.Acting;
import dev.sillok.ledger.WriteConflict;
import dev.sillok.ledger.axon.Aggregates;
import dev.sillok.record.LineageEvent;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.Streams;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sources that some claims have in common: their lineage and their index, kept until the last claim is done. */
final class SourcePool {
    private final SourceSet sources;
    private final Retriever retriever;
    private final Aggregates aggregates;
    private final String stream;
    private final int lastClaim;
    private Aggregates.Loaded<List<LineageEvent>, LineageEvent, LineageRecord> lineage;
    private Retriever.@Nullable Index index;
    private int indexed;
    private int users;

    /** @param users how many will {@link #release} it, beside those that {@link #retain} it later */
    SourcePool(RunStream run, List<ClaimSubmitted> claims, SourceSet sources, Retriever retriever, int users) {
        this.sources = sources;
        this.retriever = retriever;
        this.aggregates = run.aggregates();
        this.stream = Streams.LINEAGE.stream(run.run(), claims.get(0).scope());
        this.lastClaim = claims.get(claims.size() - 1).claim();
        this.lineage = aggregates.hold(LineageRecord.KIND, stream);
        this.users = users;
    }

    /** Its sources are counted once, with the last of its claims. */
    int weightWith(ClaimSubmitted claim) {
        return claim.claim() == lastClaim ? sources.numbers().size() : 0;
    }

    SourceSet sources() {
        return sources;
    }

    /** Made when a search first needs it, and again if sources have arrived since. */
    Retriever.Index index() {
        if (index == null || indexed != sources.numbers().size()) {
            closeIndex();
            index = retriever.index(sources.current());
            indexed = sources.numbers().size();
        }
        return index;
    }

    /** So that the edges are on record before any case rests on them. */
    void recordLineage(Acting recorder) {
        while (lineage.state().size() < sources.learned().size()) {
            try {
                lineage.send(sources.learned(), recorder);
            } catch (WriteConflict e) { // Another worker has found the same edges in the same sources.
                lineage = aggregates.hold(LineageRecord.KIND, stream);
            }
        }
    }

    void retain() {
        users++;
    }

    void release() {
        if (--users == 0) {
            closeIndex();
        }
    }

    private void closeIndex() {
        if (index != null) {
            index.close();
            index = null;
        }
    }
}
