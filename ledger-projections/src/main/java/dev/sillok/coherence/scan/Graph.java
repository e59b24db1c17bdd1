package dev.sillok.coherence.scan;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** Names joined by merges. A path is the list of its merges' numbers. */
final class Graph {
    record Edge(int merge, int a, int b) {}

    /** A shortest path among those that share its first steps, and whose next step is none of the banned. */
    private record Branch(List<Integer> edges, int shared, Set<Integer> banned, int born) {}

    private final List<Edge> edges;
    private final Map<Integer, List<Integer>> incident = new HashMap<>();

    Graph(List<Edge> all) {
        edges = all.stream().filter(edge -> edge.a() != edge.b()).toList();
        for (int i = 0; i < edges.size(); i++) {
            incident.computeIfAbsent(edges.get(i).a(), unused -> new ArrayList<>())
                    .add(i);
            incident.computeIfAbsent(edges.get(i).b(), unused -> new ArrayList<>())
                    .add(i);
        }
    }

    Graph without(int node) {
        return new Graph(edges.stream()
                .filter(edge -> edge.a() != node && edge.b() != node)
                .toList());
    }

    /** With every node renamed, which makes one of those that get the same name. */
    Graph contracted(IntUnaryOperator rename) {
        return new Graph(edges.stream()
                .map(edge -> new Edge(edge.merge(), rename.applyAsInt(edge.a()), rename.applyAsInt(edge.b())))
                .toList());
    }

    /** The simple paths, shortest first, each found only when it is asked for. This is Lawler's form of Yen's search. */
    Stream<List<Edge>> paths(int from, int to) {
        var search = new Search(from, to);
        return Stream.iterate(search.poll(), Optional::isPresent, last -> search.after(last.orElseThrow()))
                .map(branch ->
                        branch.orElseThrow().edges().stream().map(edges::get).toList());
    }

    private final class Search {
        private final Queue<Branch> queue = new PriorityQueue<>(
                Comparator.<Branch>comparingInt(branch -> branch.edges().size()).thenComparingInt(Branch::born));
        private final int from;
        private final int to;
        private int born;

        Search(int from, int to) {
            this.from = from;
            this.to = to;
            offer(List.of(), from, Set.of(), Set.of());
        }

        Optional<Branch> poll() {
            return Optional.ofNullable(queue.poll());
        }

        /** Any other path of the branch leaves this one at some step, so each step gives a branch. */
        Optional<Branch> after(Branch last) {
            var passed = new HashSet<Integer>();
            int node = from;
            for (int step = 0; step < last.edges().size(); step++) {
                int edge = last.edges().get(step);
                if (step >= last.shared() && around(node).size() > (step == 0 ? 1 : 2)) {
                    var banned = new HashSet<>(step == last.shared() ? last.banned() : Set.of());
                    banned.add(edge);
                    offer(last.edges().subList(0, step), node, passed, banned);
                }
                passed.add(node);
                node = across(edge, node);
            }
            return poll();
        }

        private void offer(List<Integer> prefix, int fork, Set<Integer> passed, Set<Integer> banned) {
            var reachedBy = new HashMap<>(Map.of(fork, -1));
            var frontier = new ArrayDeque<>(List.of(fork));
            while (!frontier.isEmpty() && !reachedBy.containsKey(to)) {
                int node = frontier.remove();
                for (int edge : around(node)) {
                    int next = across(edge, node);
                    if (!banned.contains(edge) && !passed.contains(next) && reachedBy.putIfAbsent(next, edge) == null) {
                        frontier.add(next);
                    }
                }
            }
            if (reachedBy.containsKey(to)) {
                var path = new ArrayList<>(prefix);
                for (int node = to; node != fork; node = across(path.get(path.size() - 1), node)) {
                    path.add(requireNonNull(reachedBy.get(node)));
                }
                Collections.reverse(path.subList(prefix.size(), path.size()));
                queue.add(new Branch(path, prefix.size(), banned, born++));
            }
        }
    }

    private List<Integer> around(int node) {
        return incident.getOrDefault(node, List.of());
    }

    private int across(int edge, int node) {
        return edges.get(edge).a() == node
                ? edges.get(edge).b()
                : edges.get(edge).a();
    }
}
