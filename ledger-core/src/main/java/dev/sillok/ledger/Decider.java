package dev.sillok.ledger;

import java.util.List;

/**
 * The state of one stream, and the rules for adding to it. Neither method may read a clock, a random source, a model,
 * hash order, the locale or the time zone: the same history and command must always give the same events.
 */
public interface Decider<C, E extends Event> {
    /**
     * The events that a command leads to, which become one commit. Changes nothing.
     *
     * @throws Refusal if the command is not allowed in this state
     */
    List<E> decide(C command);

    /** Takes in one more event of the stream. */
    void evolve(E event);
}
