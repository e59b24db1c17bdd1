package dev.sillok.run.queue;

import static java.util.Objects.requireNonNull;

import dev.sillok.ledger.Decider;
import dev.sillok.ledger.Kind;
import dev.sillok.record.QueueEvent;
import dev.sillok.record.QueueEvent.ClaimDropped;
import dev.sillok.record.QueueEvent.RunAbandoned;
import dev.sillok.record.QueueEvent.RunQueued;
import dev.sillok.record.Streams;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One run's place with the workers. Saying anything to it a second time adds nothing. */
public final class WorkQueue implements Decider<List<? extends QueueEvent>, QueueEvent> {
    public static final Kind<List<? extends QueueEvent>, QueueEvent, WorkQueue> KIND =
            new Kind<>(Streams.QUEUE, WorkQueue::new);

    private final Set<QueueEvent> later = new HashSet<>();
    private @Nullable RunQueued terms;

    @Override
    public List<QueueEvent> decide(List<? extends QueueEvent> events) {
        boolean said = events.get(0) instanceof RunQueued ? terms != null : later.containsAll(events);
        return said ? List.of() : List.copyOf(events);
    }

    @Override
    public void evolve(QueueEvent event) {
        if (event instanceof RunQueued queued) {
            terms = queued;
        } else if (event instanceof ClaimDropped || event instanceof RunAbandoned) {
            later.add(event);
        }
    }

    public boolean isQueued() {
        return terms != null;
    }

    public RunQueued terms() {
        return requireNonNull(terms, "the run has not been queued");
    }

    public boolean hasDropped(int claim) {
        return later.contains(new ClaimDropped(claim));
    }

    public boolean isAbandoned() {
        return later.contains(new RunAbandoned());
    }
}
