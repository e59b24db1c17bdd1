package dev.sillok.coherence.scan;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.sillok.record.coherence.Merge;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which names of one kind are the same as the merges stand, and which may yet be. A set goes by its lowest number. */
final class Identity {
    private static final Graph NONE = new Graph(List.of());

    private final BitSet named = new BitSet();
    private final Map<Integer, Graph.Edge> edges = new HashMap<>();
    private final Map<Integer, Integer> same = new HashMap<>();
    private final Map<Integer, Integer> maybe = new HashMap<>();
    private final Map<Integer, List<Integer>> members = new HashMap<>();
    private final Map<Integer, Graph> undecided;
    private final Map<Integer, Graph> confirmed;

    Identity(List<Merge> merges, Merge.Kind kind, Vocabulary known) {
        var unused = new Vocabulary(); // A chain may pass through a name that no claim has.
        ToIntFunction<String> number =
                name -> known.find(name) == Vocabulary.ABSENT ? known.size() + unused.add(name) : known.find(name);
        var open = new ArrayList<Graph.Edge>();
        var settled = new ArrayList<Graph.Edge>();
        for (int i = 0; i < merges.size(); i++) {
            Merge merge = merges.get(i);
            if (merge.kind() == kind) {
                var edge = new Graph.Edge(i, number.applyAsInt(merge.a()), number.applyAsInt(merge.b()));
                edges.put(i, edge);
                named.set(edge.a());
                named.set(edge.b());
                if (merge.status() != Merge.Status.REJECTED) {
                    (merge.status() == Merge.Status.CONFIRMED ? settled : open).add(edge);
                    join(maybe, edge);
                }
            }
        }
        settled.forEach(edge -> join(same, edge));
        named.stream()
                .forEach(
                        name -> { // In rising order, so each name's parent already points at the root.
                            same.put(name, root(same, name));
                            maybe.put(name, root(maybe, name));
                            members.computeIfAbsent(maybe(name), root -> new ArrayList<>())
                                    .add(name);
                        });
        undecided = graphs(
                open.stream().map(edge -> new Graph.Edge(edge.merge(), same(edge.a()), same(edge.b()))), this::maybe);
        confirmed = graphs(settled.stream(), this::same);
    }

    private static void join(Map<Integer, Integer> parents, Graph.Edge edge) {
        int a = root(parents, edge.a());
        int b = root(parents, edge.b());
        Stream.of(a, b, edge.a(), edge.b()).forEach(name -> parents.put(name, Math.min(a, b)));
    }

    private static int root(Map<Integer, Integer> parents, int name) {
        int root = name;
        while (parents.getOrDefault(root, root) != root) {
            root = parents.getOrDefault(root, root);
        }
        return root;
    }

    private static Map<Integer, Graph> graphs(Stream<Graph.Edge> edges, IntUnaryOperator set) {
        return edges.collect(
                groupingBy(edge -> set.applyAsInt(edge.a()), Collectors.collectingAndThen(toList(), Graph::new)));
    }

    /** Whether any merge names it, however that merge stands. */
    boolean isNamed(int name) {
        return named.get(name);
    }

    IntStream named() {
        return named.stream();
    }

    /** Its set under the confirmed merges. */
    int same(int name) {
        return named.get(name) ? same.getOrDefault(name, name) : name;
    }

    /** Its set if the undecided merges were confirmed too. */
    int maybe(int name) {
        return named.get(name) ? maybe.getOrDefault(name, name) : name;
    }

    /** Every name that is or may be the same as this one. */
    List<Integer> kin(int name) {
        return members.getOrDefault(maybe(name), List.of(name));
    }

    /** The two names of a merge, if it is of this kind. */
    IntStream ends(int merge) {
        Graph.Edge edge = edges.get(merge);
        return edge == null ? IntStream.empty() : IntStream.of(edge.a(), edge.b());
    }

    /** The undecided merges around a name, between sets that are the same. */
    Graph undecided(int name) {
        return undecided.getOrDefault(maybe(name), NONE);
    }

    /** The fewest confirmed merges that make two names the same; none if they are not. */
    Stream<Integer> confirmedBetween(int name, int other) {
        return name == other || same(name) != same(other)
                ? Stream.empty()
                : confirmed.getOrDefault(same(name), NONE).paths(name, other).findFirst().orElseThrow().stream()
                        .map(Graph.Edge::merge);
    }
}
