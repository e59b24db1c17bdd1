package dev.sillok.ledger.witness;

import java.net.URI;

/** Why a witness gave no cosignature. The message is safe to print. */
public final class WitnessFailure extends RuntimeException {
    public enum Kind {
        /** No whole answer came, or the witness is busy or down. Trying again may help. */
        UNAVAILABLE,
        /** The witness does not serve this log at this address. */
        REFUSED,
        /** The witness says that it has seen a larger or different tree: a sign of a rollback or a fork. */
        DIVERGED,
        /** The answer breaks the protocol, or its cosignature cannot be accepted. */
        BAD_ANSWER
    }

    private final Kind kind;

    WitnessFailure(Kind kind, URI witness, String problem) {
        super("the witness at " + witness.toASCIIString() + " " + problem);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }
}
