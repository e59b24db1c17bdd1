package dev.sillok.transparency;

/** Something well formed that does not prove what it should. The message is safe to print. */
public sealed class Unproven extends RuntimeException {
    public enum Kind {
        /** No signature is by the given key. */
        UNKNOWN_KEY,
        /** A signature names the given key, and fails. */
        BAD_SIGNATURE,
        /** The checkpoint is another log's. */
        WRONG_ORIGIN,
        /** The positions and sizes do not fit one another, or the proof has too few or too many hashes for them. */
        WRONG_SIZE,
        /** The hashes lead to another root. Always a {@link Mismatch}. */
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

    /** Two roots that had to be equal. */
    public static final class Mismatch extends Unproven {
        private final Hash expected;
        private final Hash actual;

        private Mismatch(String problem, Hash expected, Hash actual) {
            super(Kind.WRONG_ROOT, problem + ": expected root " + expected + ", got " + actual);
            this.expected = expected;
            this.actual = actual;
        }

        static void unlessEqual(Hash expected, Hash actual, String problem) {
            if (!expected.equals(actual)) {
                throw new Mismatch(problem, expected, actual);
            }
        }

        public Hash expected() {
            return expected;
        }

        public Hash actual() {
            return actual;
        }
    }
}
