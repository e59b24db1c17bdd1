package dev.sillok.registration;

import java.util.EnumSet;
import java.util.List;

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
    RECEPTION(true),
    /** The share of extracted claims that are in the gold. */
    EXTRACTION_PRECISION(true),
    /** The share of the gold's claims that are extracted. */
    EXTRACTION_RECALL(true),
    /** How many labels the gold's relations get, beyond one each. */
    FRAGMENTATION(false),
    /** How many findings the extracted claims give that the gold's do not. */
    MANUFACTURED_FINDINGS(false);

    public static final List<Gate> OF_CORPORA = List.copyOf(EnumSet.range(RECALL, RECEPTION));
    public static final List<Gate> OF_EXTRACTIONS =
            List.copyOf(EnumSet.range(EXTRACTION_PRECISION, MANUFACTURED_FINDINGS));

    private final boolean share;

    Gate(boolean share) {
        this.share = share;
    }

    public boolean isShare() {
        return share;
    }
}
