package dev.sillok.ledger;

import dev.sillok.ledger.transparency.Hash;

/** How many entries a ledger has, and the hash of the last. */
public record Head(long size, Hash last) {
    public static final Head EMPTY = new Head(0, Entry.NO_PREV);
}
