package dev.sillok.ledger;

import java.util.List;
import java.util.function.Supplier;

/**
 * A kind of stream, and so of aggregate.
 *
 * @param name what its streams are called, alone or before a slash: {@code roster}, {@code run/3fa85f64c1d2}
 * @param events the sealed interface of its events
 * @param fresh the state before any event
 */
public record Kind<C, E extends Event, S extends Decider<C, E>>(String name, Class<E> events, Supplier<S> fresh) {
    public String stream(String id) {
        return name + "/" + id;
    }

    public boolean owns(String stream) {
        return stream.startsWith(name) && (stream.length() == name.length() || stream.charAt(name.length()) == '/');
    }

    public S fold(List<Fact> facts) {
        S state = fresh.get();
        facts.forEach(fact -> state.evolve(events.cast(fact.event())));
        return state;
    }
}
