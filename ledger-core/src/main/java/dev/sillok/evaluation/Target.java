package dev.sillok.evaluation;

import dev.sillok.circuit.Stance;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One case of gold in FactCircuit's layout.
 *
 * @param event what groups it with the cases that are not independent of it
 * @param asOf its cutoff, as it was written
 * @param rootSets each is one right answer for its origins; none if it cannot be traced
 * @param evidence by id
 */
public record Target(
        String id,
        String event,
        String asOf,
        Instant cutoff,
        Truth truth,
        boolean highRisk,
        List<Set<String>> rootSets,
        Set<Link> edges,
        Map<String, Item> evidence) {
    public enum Truth {
        TRUE,
        FALSE,
        DISPUTED,
        UNVERIFIABLE
    }

    /** It points upstream. */
    public record Link(String from, String to, Relation relation) implements Comparable<Link> {
        private static final Comparator<Link> ORDER =
                Comparator.comparing(Link::from).thenComparing(Link::to).thenComparing(Link::relation);

        /** Keeps a hash set quick when ids collide. */
        @Override
        public int compareTo(Link other) {
            return ORDER.compare(this, other);
        }
    }

    public enum Relation {
        CITES,
        QUOTES,
        DERIVED_FROM,
        TRANSLATED_FROM,
        REVISED_FROM
    }

    /** @param origin names a group within one case of one file */
    public record Item(Stance stance, String origin) {}

    public boolean isTraceable() {
        return !rootSets.isEmpty();
    }

    /** All that these edges lead to from a case. */
    public static Set<String> reached(String id, Set<Link> edges) {
        var onward = new HashMap<String, List<String>>();
        edges.forEach(edge ->
                onward.computeIfAbsent(edge.from(), from -> new ArrayList<>()).add(edge.to()));
        var reached = new HashSet<String>();
        var open = new ArrayDeque<>(List.of(id));
        while (!open.isEmpty()) {
            for (String next : onward.getOrDefault(open.remove(), List.of())) {
                if (reached.add(next)) {
                    open.add(next);
                }
            }
        }
        return reached;
    }
}
