package dev.sillok.record;

import dev.sillok.ledger.EventTypes;

/** The event types of a Sillok ledger. */
public final class Schema {
    public static final EventTypes TYPES = new EventTypes(Streams.ALL);

    private Schema() {}
}
