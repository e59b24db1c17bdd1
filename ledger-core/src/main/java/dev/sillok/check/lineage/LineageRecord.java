package dev.sillok.check.lineage;

import dev.sillok.ledger.Decider;
import dev.sillok.ledger.Kind;
import dev.sillok.record.LineageEvent;
import dev.sillok.record.Streams;
import java.util.List;

/** Appends the lineage events that {@code lineage/RUN/SCOPE} does not have yet. */
public final class LineageRecord implements Decider<List<LineageEvent>, LineageEvent> {
    public static final Kind<List<LineageEvent>, LineageEvent, LineageRecord> KIND =
            new Kind<>(Streams.LINEAGE, LineageRecord::new);

    private static final int EVENTS_PER_COMMIT = 20_000;

    private int size;

    /** As many more as fit in a commit. */
    @Override
    public List<LineageEvent> decide(List<LineageEvent> known) {
        return List.copyOf(known.subList(size, Math.min(known.size(), size + EVENTS_PER_COMMIT)));
    }

    @Override
    public void evolve(LineageEvent event) {
        size++;
    }

    public int size() {
        return size;
    }
}
