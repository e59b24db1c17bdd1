package dev.sillok.circuit;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** What one claim may spend. A spent budget keeps the verdict already reached. */
public record Budget(int rounds, int documents, int calls, int seconds) {
    public static final Budget DEFAULT = new Budget(3, 8, 32, 600);

    /** From the limits that a run recorded. One that its release did not have gets the default. */
    public static Budget of(Map<String, Integer> limits) {
        return new Budget(
                limits.getOrDefault("rounds", DEFAULT.rounds),
                limits.getOrDefault("documents", DEFAULT.documents),
                limits.getOrDefault("calls", DEFAULT.calls),
                limits.getOrDefault("seconds", DEFAULT.seconds));
    }

    /** As it is recorded, so that a further limit is no change of format. */
    public SortedMap<String, Integer> toMap() {
        return new TreeMap<>(Map.of("rounds", rounds, "documents", documents, "calls", calls, "seconds", seconds));
    }
}
