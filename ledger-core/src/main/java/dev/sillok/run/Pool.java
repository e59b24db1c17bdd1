package dev.sillok.run;

import dev.sillok.circuit.Retriever;
import dev.sillok.circuit.StopReason;
import dev.sillok.run.RunEvent.ClaimSubmitted;
import dev.sillok.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The claims that have the same snapshots admitted, and the index that they share until the last is done. */
final class Pool {
    record Open(SortedMap<Integer, Snapshot> snapshots, Retriever.Index index) {}

    private final List<ClaimSubmitted> claims = new ArrayList<>();
    private final Supplier<SortedMap<Integer, Snapshot>> snapshots;
    private final Retriever retriever;
    private @Nullable Open open;
    private int released;

    Pool(Supplier<SortedMap<Integer, Snapshot>> snapshots, Retriever retriever) {
        this.snapshots = snapshots;
        this.retriever = retriever;
    }

    void add(ClaimSubmitted claim) {
        claims.add(claim);
    }

    List<ClaimSubmitted> claims() {
        return claims;
    }

    synchronized Open open() {
        if (open == null) {
            SortedMap<Integer, Snapshot> admitted = snapshots.get();
            open = new Open(
                    admitted, PortFailure.guard(StopReason.RETRIEVER_ERROR, () -> retriever.index(admitted.values())));
        }
        return open;
    }

    synchronized void release() {
        if (++released == claims.size() && open != null) {
            open.index().close();
            open = null;
        }
    }
}
