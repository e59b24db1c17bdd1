package dev.sillok.ledger.axon;

import dev.sillok.ledger.Decider;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.Kind;
import org.axonframework.eventsourcing.EventSourcingHandler;
import org.axonframework.modelling.command.AggregateIdentifier;
import org.axonframework.modelling.command.AggregateLifecycle;
import org.axonframework.modelling.command.AggregateRoot;

/** Every aggregate has this shell. What makes it a run, a case or the roster is the pure {@link Decider} inside. */
@AggregateRoot(type = StreamAggregate.TYPE)
final class StreamAggregate<C, E extends Event, S extends Decider<C, E>> {
    static final String TYPE = "stream";

    @AggregateIdentifier
    final String stream;

    private final Class<E> events;
    private final S state;

    StreamAggregate(Kind<C, E, S> kind, String stream) {
        this(kind, stream, kind.fresh().get());
    }

    StreamAggregate(Kind<C, E, S> kind, String stream, S state) {
        this.stream = stream;
        this.events = kind.family().events();
        this.state = state;
    }

    S handle(C command) {
        state.decide(command).forEach(AggregateLifecycle::apply);
        return state;
    }

    @EventSourcingHandler
    void on(Event event) {
        state.evolve(events.cast(event));
    }
}
