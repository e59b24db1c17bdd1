package dev.sillok.ledger;

import dev.sillok.ledger.transparency.Hash;

/** Content that an entry names is not to be had: it was redacted, or withheld from a bundle. */
public final class MissingContent extends RuntimeException {
    public MissingContent(Hash hash) {
        super("content " + hash + " is redacted or withheld");
    }
}
