package dev.sillok.coherence.scan;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Works out which undecided merges make two sides conflict, and which would end that. To join two names a set of
 * merges must hold a path between them, so the smallest sets are shortest paths, and no subsets are tried.
 */
final class Conditions {
    /** Where a condition takes two paths that may share merges, how many of the first are tried. */
    private static final int FIRST_PATHS = 200;

    /** The node that stands for every functional relation. */
    private static final int FUNCTIONAL = -1;

    private enum Goal {
        ENTITIES_JOINED,
        SUBJECTS_BUT_NOT_OBJECTS,
        SUBJECTS_AND_OBJECTS,
        RELATIONS_JOINED,
        RELATIONS_FUNCTIONAL
    }

    private record Question(Goal goal, List<Integer> names) {}

    private final World world;
    private final Map<Question, MergeSets> answers = new HashMap<>();

    Conditions(World world) {
        this.world = world;
    }

    /** Of two sides of one block that clash. */
    MergeSets requires(Clash clash, Side one, Side other) {
        return forEntities(clash, one, other).and(forRelations(clash, one.cell.relation(), other.cell.relation()));
    }

    MergeSets dissolvedBy(Clash clash, Side one, Side other) {
        return clash == Clash.UNIQUENESS && one.widest.meets(other.widest)
                ? joining(one.object.low(), other.object.low())
                : MergeSets.NEVER;
    }

    private MergeSets forEntities(Clash clash, Side one, Side other) {
        int s = one.cell.subject();
        int t = other.cell.subject();
        int o = one.object.low();
        int p = other.object.low();
        if (one.object.meets(other.object) || !one.widest.meets(other.widest)) {
            return joining(s, t); // No merge changes whether the objects agree.
        }
        if (s == t || one.widest.low() != world.entities.maybe(s)) {
            return clash == Clash.UNIQUENESS ? joining(s, t) : joining(s, t).and(joining(o, p));
        }
        Graph graph = world.entities.undecided(s);
        if (clash == Clash.UNIQUENESS) { // A path joins the objects just when it passes through both.
            return ask(
                    Goal.SUBJECTS_BUT_NOT_OBJECTS,
                    List.of(s, t, o, p),
                    () -> MergeSets.of(graph.without(o).paths(s, t))
                            .or(MergeSets.of(graph.without(p).paths(s, t))));
        }
        return ask(
                Goal.SUBJECTS_AND_OBJECTS,
                List.of(s, t, o, p),
                () -> both(graph, s, t, IntUnaryOperator.identity(), o, p));
    }

    private MergeSets joining(int one, int other) {
        return one == other
                ? MergeSets.ALWAYS
                : ask(
                        Goal.ENTITIES_JOINED,
                        List.of(one, other),
                        () -> MergeSets.of(world.entities.undecided(one).paths(one, other)));
    }

    private MergeSets forRelations(Clash clash, int one, int other) {
        Graph graph = world.relations.undecided(one);
        if (clash == Clash.POLARITY || world.isFunctional(one) || world.isFunctional(other)) {
            return one == other
                    ? MergeSets.ALWAYS
                    : ask(Goal.RELATIONS_JOINED, List.of(one, other), () -> MergeSets.of(graph.paths(one, other)));
        }
        IntUnaryOperator rename =
                relation -> relation == FUNCTIONAL || world.isFunctional(relation) ? FUNCTIONAL : relation;
        return ask(
                Goal.RELATIONS_FUNCTIONAL, List.of(one, other), () -> both(graph, one, other, rename, one, FUNCTIONAL));
    }

    /** A path from s to t, and then, with that path shrunk to a point, one from o to p. */
    private static MergeSets both(Graph graph, int s, int t, IntUnaryOperator rename, int o, int p) {
        MergeSets found = MergeSets.NEVER;
        for (var paths = graph.paths(s, t).limit(FIRST_PATHS).iterator(); paths.hasNext(); ) {
            List<Graph.Edge> first = paths.next();
            int room = found.bound() - first.size();
            if (room <= 0) {
                break;
            }
            Set<Integer> onIt = first.stream()
                    .flatMap(edge -> Stream.of(rename.applyAsInt(edge.a()), rename.applyAsInt(edge.b())))
                    .collect(toSet());
            IntUnaryOperator shrunk = rename.andThen(node -> onIt.contains(node) ? s : node);
            Stream<List<Graph.Edge>> second = graph.contracted(shrunk)
                    .paths(shrunk.applyAsInt(o), shrunk.applyAsInt(p))
                    .takeWhile(path -> path.size() < room);
            found = found.or(MergeSets.of(Stream.of(first)).and(MergeSets.of(second)));
        }
        return found;
    }

    /** A report builds its unlisted findings on whichever thread asks for them. */
    private synchronized MergeSets ask(Goal goal, List<Integer> names, Supplier<MergeSets> answer) {
        return answers.computeIfAbsent(new Question(goal, names), unused -> answer.get());
    }
}
