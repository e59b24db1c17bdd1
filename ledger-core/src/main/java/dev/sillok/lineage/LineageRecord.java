package dev.sillok.lineage;

import dev.sillok.ledger.Decider;
import dev.sillok.ledger.Kind;
import java.util.List;

/** Keeps a stream level with what is known of one scope's sources: {@code lineage/RUN/SCOPE}. */
public final class LineageRecord implements Decider<List<LineageEvent>, LineageEvent> {
    public static final Kind<List<LineageEvent>, LineageEvent, LineageRecord> KIND =
            new Kind<>("lineage", LineageEvent.class, LineageRecord::new);

    private static final int EVENTS_PER_COMMIT = 20_000;

    private int size;

    public static String stream(String run, int scope) {
        return KIND.stream(run + "/" + scope);
    }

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
