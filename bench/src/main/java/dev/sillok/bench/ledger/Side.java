package dev.sillok.bench.ledger;

import org.axonframework.eventsourcing.eventstore.EventStorageEngine;
import org.axonframework.messaging.MetaData;

/** One of the two storage engines, open on a folder. */
interface Side extends AutoCloseable {
    EventStorageEngine engine();

    /** What each event must carry. */
    MetaData metadata();

    /** Returns once the commit that this thread has just made is durable. */
    void sync();

    @Override
    void close();
}
