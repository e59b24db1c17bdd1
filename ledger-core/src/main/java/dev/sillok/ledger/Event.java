package dev.sillok.ledger;

/**
 * A past-tense fact, written as a record with a {@link Recorded} annotation. Words that came from a user or a source
 * must be a {@link Text} or a {@link Content}: a plain string goes into the entry, where it can never be redacted.
 */
public interface Event {
    /** An event whose texts are packed apart from the rest of its commit, so that they can be redacted alone. */
    interface Separable {}
}
