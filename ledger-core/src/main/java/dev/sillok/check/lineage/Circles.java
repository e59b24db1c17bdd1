package dev.sillok.check.lineage;

import dev.sillok.record.LineageEvent.Edge;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** Finds circular citation: sources that each rest, in the end, on one another. */
public final class Circles {
    private static final Set<Edge.Kind> CITING = Set.of(Edge.Kind.CITES, Edge.Kind.QUOTES, Edge.Kind.REPRINTS);

    private Circles() {}

    /**
     * The strongly connected sets of pages under direct citation. Each lists, in order, the versions that cite or are
     * cited within it.
     */
    public static List<List<Integer>> among(Collection<Edge> edges) {
        Partition pages = new Partition();
        List<Arrow> arrows = new ArrayList<>();
        for (Edge edge : edges) {
            if (edge.to() != null && edge.kind() == Edge.Kind.REVISES) {
                pages.join(edge.from(), edge.to());
            } else if (edge.to() != null && edge.status() == Edge.Status.DIRECT && CITING.contains(edge.kind())) {
                arrows.add(new Arrow(edge.from(), edge.to()));
            }
        }
        arrows.removeIf(arrow -> pages.find(arrow.from) == pages.find(arrow.to));
        Partition circles = components(arrows, pages);
        Map<Integer, SortedSet<Integer>> members = new TreeMap<>();
        for (Arrow arrow : arrows) {
            int circle = circles.find(pages.find(arrow.from));
            if (circle == circles.find(pages.find(arrow.to))) {
                members.computeIfAbsent(circle, absent -> new TreeSet<>()).addAll(List.of(arrow.from, arrow.to));
            }
        }
        return members.values().stream()
                .map(List::copyOf)
                .sorted(Comparator.comparing(circle -> circle.get(0)))
                .toList();
    }

    /** Kosaraju's two searches: against the arrows, in the reverse of the order in which a search along them ends. */
    private static Partition components(List<Arrow> arrows, Partition pages) {
        Map<Integer, List<Integer>> along = new TreeMap<>();
        Map<Integer, List<Integer>> against = new TreeMap<>();
        for (Arrow arrow : arrows) {
            along.computeIfAbsent(pages.find(arrow.from), absent -> new ArrayList<>())
                    .add(pages.find(arrow.to));
            against.computeIfAbsent(pages.find(arrow.to), absent -> new ArrayList<>())
                    .add(pages.find(arrow.from));
        }
        Deque<Integer> order = new ArrayDeque<>();
        Set<Integer> seen = new HashSet<>();
        along.keySet().forEach(page -> search(page, along, seen).forEach(order::push));
        seen.clear();
        Partition components = new Partition();
        order.forEach(page -> search(page, against, seen).forEach(reached -> components.join(page, reached)));
        return components;
    }

    /** The unseen pages that can be reached from here, each after all that it leads to. */
    private static List<Integer> search(int start, Map<Integer, List<Integer>> graph, Set<Integer> seen) {
        List<Integer> ended = new ArrayList<>();
        Deque<Visit> path = new ArrayDeque<>();
        if (seen.add(start)) {
            path.push(new Visit(start, graph.getOrDefault(start, List.of()).iterator()));
        }
        while (!path.isEmpty()) {
            Iterator<Integer> ahead = path.element().ahead;
            if (!ahead.hasNext()) {
                ended.add(path.pop().page);
                continue;
            }
            int next = ahead.next();
            if (seen.add(next)) {
                path.push(new Visit(next, graph.getOrDefault(next, List.of()).iterator()));
            }
        }
        return ended;
    }

    private record Arrow(int from, int to) {}

    private record Visit(int page, Iterator<Integer> ahead) {}
}
