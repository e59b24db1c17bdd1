package dev.sillok.coherence.scan;

import static java.util.Comparator.comparingLong;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The conflicts of one subject and relation. Only the first thousand are built, and the rest are counted. */
final class Group {
    static final int LISTED = 1_000;
    static final Comparator<Group> AS_GIVEN =
            Comparator.<Group>comparingInt(group -> group.first.order()).thenComparing(group -> group.kind);

    /** Each has a limit of its own, so that what may be a conflict never crowds out what is one. */
    enum Kind {
        WITHIN_CELL,
        ACROSS_CELLS,
        EXCEPTIONS
    }

    /** Sets of sides that clash, and how many there are. */
    record Clashes(Clash clash, long count, Supplier<Stream<List<Side>>> sides) {
        static Clashes of(Clash clash, Pairs pairs) {
            return new Clashes(clash, pairs.count(), pairs::stream);
        }
    }

    final Kind kind;
    final Item first;
    final List<Conflict> listed = new ArrayList<>(1);
    final long unlisted;

    private final List<Clashes> clashes;
    private final Conditions conditions;

    /** @param tangled whether joining two subjects may also join their objects, so that some clashes never conflict */
    Group(Kind kind, Item first, List<Clashes> clashes, Conditions conditions, boolean tangled) {
        this.kind = kind;
        this.first = first;
        this.clashes = clashes;
        this.conditions = conditions;
        for (Clashes some : clashes) {
            conflicts(some).limit(LISTED - listed.size()).forEachOrdered(listed::add);
        }
        if (listed.size() < LISTED) {
            this.unlisted = 0;
        } else {
            this.unlisted = tangled
                    ? rest().count()
                    : clashes.stream().mapToLong(Clashes::count).sum() - LISTED;
        }
    }

    Stream<Conflict> rest() {
        return clashes.stream().flatMap(this::conflicts).skip(listed.size());
    }

    private Stream<Conflict> conflicts(Clashes some) {
        return some.sides()
                .get()
                .map(sides -> conflict(some.clash(), sides))
                .filter(conflict -> !conflict.requires().isNever());
    }

    /** The general claim comes before its exception, and otherwise the sides stand as they were given. */
    private Conflict conflict(Clash clash, List<Side> sides) {
        var ordered = new ArrayList<>(sides);
        ordered.sort(comparingLong(side -> side.standing));
        Side one = ordered.get(0);
        Side other = ordered.get(1);
        return new Conflict(
                clash, ordered, conditions.requires(clash, one, other), conditions.dissolvedBy(clash, one, other));
    }
}
