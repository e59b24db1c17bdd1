package dev.sillok.ledger.axon;

import static java.util.Objects.requireNonNull;

import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.StreamEnd;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.axonframework.eventhandling.DomainEventMessage;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.eventhandling.GenericDomainEventMessage;
import org.axonframework.eventhandling.GenericTrackedDomainEventMessage;
import org.axonframework.eventhandling.GlobalSequenceTrackingToken;
import org.axonframework.eventhandling.TrackedEventMessage;
import org.axonframework.eventhandling.TrackingToken;
import org.axonframework.eventsourcing.eventstore.DomainEventStream;
import org.axonframework.eventsourcing.eventstore.EventStorageEngine;
import org.axonframework.messaging.MetaData;
import org.jspecify.annotations.Nullable;

/**
 * Axon's storage engine over the chain. One call to {@link #appendEvents} is one signed commit, durable on return.
 * Positions have no gaps, so a tracking token is just the position of the last event seen.
 */
public final class LedgerEngine implements EventStorageEngine {
    /** The metadata key under which an event to be stored carries its {@link Acting}. */
    public static final String ACTING = "acting";

    /** The metadata key under which a stored event carries its {@link Entry}. */
    static final String ENTRY = "entry";

    private final Ledger ledger;
    private final LongFunction<Stream<Fact>> feed;

    public LedgerEngine(Ledger ledger) {
        this(ledger, ledger::readFrom);
    }

    /** @param feed the events from a position on that a streaming processor is to see, or the next few of them */
    public LedgerEngine(Ledger ledger, LongFunction<Stream<Fact>> feed) {
        this.ledger = ledger;
        this.feed = feed;
    }

    @Override
    public void appendEvents(List<? extends EventMessage<?>> messages) {
        if (messages.isEmpty()) {
            return;
        }
        var first = (DomainEventMessage<?>) messages.get(0);
        var events = new ArrayList<Event>(messages.size());
        for (EventMessage<?> message : messages) {
            var event = (DomainEventMessage<?>) message;
            if (!event.getAggregateIdentifier().equals(first.getAggregateIdentifier())
                    || event.getSequenceNumber() != first.getSequenceNumber() + events.size()) {
                throw new IllegalArgumentException("a commit goes to one aggregate, in sequence");
            }
            events.add((Event) message.getPayload());
        }
        var acting = (Acting) requireNonNull(first.getMetaData().get(ACTING), "nobody is acting");
        ledger.append(first.getAggregateIdentifier(), first.getSequenceNumber(), events, acting);
    }

    @Override
    public DomainEventStream readEvents(String stream, long firstSequence) {
        return DomainEventStream.of(ledger.read(stream).stream()
                .filter(fact -> fact.entry().sequence() >= firstSequence)
                .map(LedgerEngine::message));
    }

    @Override
    public Stream<? extends TrackedEventMessage<?>> readEvents(@Nullable TrackingToken after, boolean mayBlock) {
        return feed.apply(after == null ? 0 : after.position().orElseThrow() + 1)
                .map(fact -> new GenericTrackedDomainEventMessage<>(
                        new GlobalSequenceTrackingToken(fact.entry().position()), message(fact)));
    }

    /** Axon's token for "before the first event" is null. */
    @Override
    public @Nullable TrackingToken createTailToken() {
        return null;
    }

    @Override
    public @Nullable TrackingToken createHeadToken() {
        long size = ledger.store().head().size();
        return size == 0 ? null : new GlobalSequenceTrackingToken(size - 2); // The last entry is a seal.
    }

    /** Reads from the start, because writers' clocks may disagree, and so times need not be in order. */
    @Override
    public @Nullable TrackingToken createTokenAt(Instant time) {
        Optional<Commit> first = ledger.store()
                .commitsFrom(0)
                .filter(commit -> !commit.entries().get(0).recordedAt().isBefore(time))
                .findFirst();
        if (first.isEmpty()) {
            return createHeadToken();
        }
        return first.get().position() == 0
                ? null
                : new GlobalSequenceTrackingToken(first.get().position() - 2);
    }

    @Override
    public Optional<Long> lastSequenceNumberFor(String stream) {
        return ledger.store().end(stream).map(StreamEnd::sequence);
    }

    /** Streams are short, and a snapshot would be state that no signature covers. */
    @Override
    public void storeSnapshot(DomainEventMessage<?> snapshot) {
        throw new UnsupportedOperationException("the ledger keeps no snapshots of aggregates");
    }

    @Override
    public Optional<DomainEventMessage<?>> readSnapshot(String stream) {
        return Optional.empty();
    }

    /** The id is the position and the time is the commit's, so a message is the same each time it is read. */
    static DomainEventMessage<Event> message(Fact fact) {
        Entry entry = fact.entry();
        return new GenericDomainEventMessage<>(
                StreamAggregate.TYPE,
                entry.stream(),
                entry.sequence(),
                fact.event(),
                MetaData.with(ENTRY, entry),
                Long.toString(entry.position()),
                entry.recordedAt());
    }
}
