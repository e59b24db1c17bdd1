package dev.sillok.lineage;

import dev.sillok.lineage.LineageEvent.Edge;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the sources that have the same words. */
final class Copies {
    private final Map<List<Integer>, Held> first = new HashMap<>();

    List<Edge> add(Held source, Tokens tokens) {
        List<Integer> words = new ArrayList<>();
        for (int word = 0; word < tokens.count(); word++) {
            words.add(tokens.hash(word));
        }
        Held other = words.isEmpty() ? null : first.putIfAbsent(words, source);
        if (other == null || other.isVersionOf(source)) {
            return List.of();
        }
        Held later = source.isAfter(other) ? source : other;
        Held earlier = source.isAfter(other) ? other : source;
        return List.of(new Edge(
                later.number(),
                earlier.number(),
                Edge.Kind.REPRINTS,
                Edge.Status.INFERRED,
                true,
                null,
                List.of(new Tokens(later.snapshot).sentence(0), new Tokens(earlier.snapshot).sentence(0))));
    }
}
