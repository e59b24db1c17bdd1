package dev.sillok.ledger.transparency;

/** Something well formed that does not prove what it should. The message is safe to print. */
public final class Unproven extends RuntimeException {
    public enum Kind {
        /** No signature is by the given key. */
        UNKNOWN_KEY,
        /** A signature names the given key, and fails. */
        BAD_SIGNATURE,
        /** The checkpoint is another log's. */
        WRONG_ORIGIN,
        /** The positions and sizes do not fit one another, or the proof has too few or too many hashes for them. */
        WRONG_SIZE,
        /** The hashes lead to another root. */
        WRONG_ROOT
    }

    private final Kind kind;

    Unproven(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }

    static void requireRoot(Hash expected, Hash actual, String problem) {
        if (!expected.equals(actual)) {
            throw new Unproven(Kind.WRONG_ROOT, problem + ": expected root " + expected + ", got " + actual);
        }
    }
}
