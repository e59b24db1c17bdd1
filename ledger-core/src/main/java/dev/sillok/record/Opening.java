package dev.sillok.record;

import dev.sillok.ledger.transparency.Printable;

/** The first event of a run, of whatever kind. */
public interface Opening {
    /** The actor whose case it is. */
    String subject();

    /** How many sources were given, which the next commit records. */
    int sources();

    /** The number of the {@link Rules} that decide it. */
    int rules();

    /** The version of Sillok that opened it, and so has those rules. */
    String release();

    default boolean hasCurrentRules() {
        return rules() == Rules.CURRENT;
    }

    /** For a message that says why this release cannot decide the run. */
    default String otherRules() {
        return "was opened by Sillok %s under rules %s, and this release has rules %s"
                .formatted(Printable.quote(release()), rules(), Rules.CURRENT);
    }
}
