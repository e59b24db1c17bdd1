package dev.sillok;

import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.custody.Keyring;

/**
 * What makes it safe to send a submission twice.
 *
 * @param key the caller's own name for it, which with the caller's name fixes the run's id
 * @param digest of all that was submitted
 */
public record Request(String key, Hash digest) {
    /** The key has been used, for something else. */
    public static final class Reused extends Refusal {
        Reused(String run) {
            super("this key opened run " + run + ", with another body; a new submission needs a new key");
        }
    }

    /** For a caller that gave no key. */
    public static Request once(Hash digest) {
        return new Request(Keyring.randomHex(16), digest);
    }
}
