package dev.sillok.coherence.scan;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import dev.sillok.record.coherence.Merge;
import dev.sillok.record.coherence.Relation;
import dev.sillok.record.coherence.StructuredClaim;
import dev.sillok.record.coherence.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The loaded projection: the claims that can contradict anything, sorted by subject, relation and start. */
public final class Index {
    /** Where dates and quantities begin on the line of objects. Below it, each name is a point. */
    private static final int VALUES = 1 << 30;

    final Vocabulary entities = new Vocabulary();
    final Vocabulary relations = new Vocabulary();
    final BitSet functional = new BitSet();
    final Item[] items;
    final Postings bySubject;
    final Postings byRelation;
    final Postings byObject;

    /** By entity, the stretch that a date or quantity takes on the line of objects; zero for a name. */
    final int[] low;

    final int[] high;

    /** @param values the date or quantity that an object is, if it is one */
    public Index(List<StructuredClaim> claims, List<Relation> declared, Function<String, Optional<Value>> values) {
        for (Relation relation : declared) {
            functional.set(relations.add(relation.label()), relation.cardinality() == Relation.Cardinality.FUNCTIONAL);
        }
        items = sorted(claims);
        bySubject = new Postings(column(Item::subject), entities.size());
        byRelation = new Postings(column(Item::relation), relations.size());
        byObject = new Postings(column(Item::object), entities.size());
        low = new int[entities.size()];
        high = new int[entities.size()];
        placeValues(values);
    }

    /** Counting claims out by subject leaves only each subject's few to be compared. */
    private Item[] sorted(List<StructuredClaim> claims) {
        var given = new ArrayList<Item>(claims.size());
        for (StructuredClaim claim : claims) {
            if (compares(claim)) {
                given.add(item(given.size(), claim));
            }
        }
        var subjects = new Postings(given.stream().mapToInt(Item::subject).toArray(), entities.size());
        Item[] sorted = subjects.all().mapToObj(given::get).toArray(Item[]::new);
        Comparator<Item> within = comparingInt(Item::relation).thenComparing(Item.BY_START);
        for (int subject = 0, from = 0; subject < entities.size(); subject++) {
            int to = from + subjects.count(subject);
            Arrays.sort(sorted, from, to, within);
            for (; from < to; from++) {
                sorted[from] = sorted[from].at(from);
            }
        }
        return sorted;
    }

    /** Only a claim that is stated, of an interval that is not empty, can contradict anything. */
    public static boolean compares(StructuredClaim claim) {
        return claim.modality() == StructuredClaim.Modality.STATED
                && !claim.period().isEmpty();
    }

    private Item item(int order, StructuredClaim claim) {
        return new Item(
                order,
                order,
                entities.add(claim.subject()),
                relations.add(claim.relation()),
                entities.add(claim.object()),
                claim.period().start(),
                claim.period().end(),
                claim.polarity() == StructuredClaim.Polarity.DENY,
                claim);
    }

    private int[] column(ToIntFunction<Item> field) {
        return Arrays.stream(items).mapToInt(field).toArray();
    }

    /** Lays the scales end to end, so that any two objects agree just when their stretches of one line meet. */
    private void placeValues(Function<String, Optional<Value>> values) {
        record End(String scale, double at, boolean upper, int entity) {}
        var ends = new ArrayList<End>();
        IntStream.range(0, entities.size())
                .filter(entity -> byObject.count(entity) > 0)
                .forEach(entity -> values.apply(entities.spelling(entity)).ifPresent(value -> {
                    // Adding zero turns -0.0, which sorts apart, into 0.0.
                    ends.add(new End(value.scale(), value.low() + 0.0, false, entity));
                    ends.add(new End(value.scale(), value.high() + 0.0, true, entity));
                }));
        Comparator<End> along = comparing(End::scale).thenComparingDouble(End::at);
        ends.sort(along);
        int place = VALUES;
        for (int i = 0; i < ends.size(); i++) {
            End end = ends.get(i);
            place += i > 0 && along.compare(ends.get(i - 1), end) < 0 ? 1 : 0;
            (end.upper() ? high : low)[end.entity()] = place;
        }
    }

    public Vocabulary names(Merge.Kind kind) {
        return kind == Merge.Kind.ENTITY ? entities : relations;
    }

    /** Gives one number to all the names that the confirmed merges make one. */
    public IntUnaryOperator sameUnder(List<Merge> merges, Merge.Kind kind) {
        return new Identity(merges, kind, names(kind))::same;
    }

    public Stream<Item> items() {
        return Stream.of(items);
    }

    public boolean isValue(int entity) {
        return entity < low.length && low[entity] != 0;
    }

    /** Whether a claim or a declaration has this name. */
    public boolean knows(Merge.Kind kind, String name) {
        return names(kind).find(name) != Vocabulary.ABSENT;
    }

    /** How many claims are stated of an interval that is not empty. */
    public int size() {
        return items.length;
    }
}
