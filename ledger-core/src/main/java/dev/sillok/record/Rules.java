package dev.sillok.record;

/**
 * Numbers the rules by which a run is read, decided and worded. Only one set of rules is in the code, so a run with another
 * number is read and checked, and never decided again.
 */
public final class Rules {
    /** Raise it with any change to the events or the reports that some input gives. {@code RulesTest} notices most. */
    public static final int CURRENT = 10;

    private Rules() {}
}
