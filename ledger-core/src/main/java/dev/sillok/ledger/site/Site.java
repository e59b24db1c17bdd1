package dev.sillok.ledger.site;

import dev.sillok.ledger.Archive;
import dev.sillok.ledger.Store;
import dev.sillok.ledger.bundle.Bundle;
import dev.sillok.ledger.transparency.SignedCheckpoint;
import java.nio.file.Path;
import java.util.Optional;

/** A place that holds a ledger, or could. Its {@code toString} names it to the user, and holds no secret. */
public interface Site extends AutoCloseable {
    /** The one name of this place, however it was reached, as a pin keeps it. */
    String location();

    boolean holdsLedger();

    boolean isWritable();

    /** @throws Refusal unless a ledger is here, or can be made here */
    void checkFree();

    /** Makes an empty ledger, unless there is one. Several processes may do so at once, and any may be killed. */
    void create();

    /** Makes the ledger from a verified bundle, whole or not at all. */
    void fill(Bundle bundle);

    /** The checkpoint of the bundle that it was made from, if it was. */
    Optional<SignedCheckpoint> imported();

    /** @throws Refusal unless there is a ledger here that this release can read */
    Store open();

    Archive archive();

    /** Where this machine may keep the ledger's read models, if anywhere. */
    Optional<Path> views();

    @Override
    default void close() {}
}
