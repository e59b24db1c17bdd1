package dev.sillok.ledger;

import java.util.List;
import java.util.function.Supplier;

/**
 * A kind of aggregate: a family of events, and the decider that adds to its streams. Reading and verifying need only the
 * family.
 *
 * @param fresh the state before any event
 */
public record Kind<C, E extends Event, S extends Decider<C, E>>(Family<E> family, Supplier<S> fresh) {
    public S fold(List<Fact> facts) {
        S state = fresh.get();
        facts.forEach(fact -> state.evolve(family.events().cast(fact.event())));
        return state;
    }
}
