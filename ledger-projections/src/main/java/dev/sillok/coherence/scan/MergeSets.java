package dev.sillok.coherence.scan;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The smallest sets of undecided merges that each bring something about, and of which no part does. */
record MergeSets(List<List<Integer>> sets) {
    static final int SHOWN = 10;

    /** One more than is shown, to know whether there are more. */
    static final int KEPT = SHOWN + 1;

    static final MergeSets ALWAYS = new MergeSets(List.of(List.of()));
    static final MergeSets NEVER = new MergeSets(List.of());

    private static final Comparator<List<Integer>> SMALLEST_FIRST = Comparator.<List<Integer>>comparingInt(List::size)
            .thenComparing((one, other) -> Arrays.compare(one.toArray(Integer[]::new), other.toArray(Integer[]::new)));

    /** @param paths shortest first */
    static MergeSets of(Stream<List<Graph.Edge>> paths) {
        return smallest(paths.limit(KEPT)
                .map(path -> path.stream().map(Graph.Edge::merge).sorted().toList()));
    }

    private static MergeSets smallest(Stream<List<Integer>> sets) {
        return new MergeSets(sets.distinct().sorted(SMALLEST_FIRST).limit(KEPT).toList());
    }

    MergeSets or(MergeSets other) {
        return smallest(Stream.concat(sets.stream(), other.sets.stream()));
    }

    /** The two must have no merge in common. */
    MergeSets and(MergeSets other) {
        if (isAlways() || other.isAlways()) {
            return isAlways() ? other : this;
        }
        return smallest(sets.stream()
                .flatMap(set -> other.sets.stream()
                        .map(more -> Stream.concat(set.stream(), more.stream())
                                .sorted()
                                .toList())));
    }

    boolean isAlways() {
        return !sets.isEmpty() && sets.get(0).isEmpty();
    }

    boolean isNever() {
        return sets.isEmpty();
    }

    boolean hasMore() {
        return sets.size() > SHOWN;
    }

    /** A set that is this large, or larger, is not among the smallest. */
    int bound() {
        return hasMore() ? sets.get(SHOWN).size() : Integer.MAX_VALUE;
    }
}
