package dev.sillok.registration;

/** What a corpus with gold is held to. A share must reach its threshold, and a count must not pass its own. */
public enum Gate {
    /** The share of planted contradictions that are found, under their rule. */
    RECALL(true),
    /** How many near-misses fire, under any rule. */
    NEAR_MISS_FIRINGS(false),
    /** How many claims that are not stated are in a finding. */
    UNSTATED_FIRINGS(false),
    /** The share of conditional contradictions that are reported with just the merges that they hang on. */
    CONDITIONALITY(true),
    /** The share of findings on what is said about a subject that are laid on the record. */
    RECEPTION(true);

    private final boolean share;

    Gate(boolean share) {
        this.share = share;
    }

    public boolean isShare() {
        return share;
    }
}
