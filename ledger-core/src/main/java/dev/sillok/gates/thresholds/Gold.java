package dev.sillok.gates.thresholds;

import java.util.Set;

/**
 * What is known of one pair of claims.
 *
 * @param rule the label of the rule that a planted pair breaks
 * @param requires the smallest sets of undecided merges that it needs
 */
public record Gold(
        Kind kind, String a, String b, String rule, Set<Set<String>> requires, Set<Set<String>> dissolvedBy) {
    public enum Kind {
        PLANTED,
        /** It looks like a contradiction, and is none. */
        NEAR_MISS
    }
}
