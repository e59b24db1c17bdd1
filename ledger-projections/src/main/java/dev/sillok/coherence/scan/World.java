package dev.sillok.coherence.scan;

import dev.sillok.record.coherence.Merge;
import java.util.BitSet;
import java.util.List;

/** What the names of an index mean under one list of merges. */
final class World {
    final Index index;
    final List<Merge> merges;
    final Identity entities;
    final Identity relations;

    private final BitSet functional;
    private final BitSet mayBeFunctional;
    private final BitSet multi = new BitSet();

    World(Index index, List<Merge> merges) {
        this.index = index;
        this.merges = merges;
        this.entities = new Identity(merges, Merge.Kind.ENTITY, index.entities);
        this.relations = new Identity(merges, Merge.Kind.RELATION, index.relations);
        this.functional = (BitSet) index.functional.clone();
        this.mayBeFunctional = (BitSet) index.functional.clone();
        relations.named().forEach(label -> {
            if (index.functional.get(label)) {
                functional.set(relations.same(label));
                mayBeFunctional.set(relations.maybe(label));
            } else {
                multi.set(relations.same(label));
            }
        });
    }

    /** One functional label makes all that is merged with it functional. */
    boolean isFunctional(int relation) {
        return functional.get(relations.same(relation));
    }

    boolean mayBeFunctional(int relation) {
        return mayBeFunctional.get(relations.maybe(relation));
    }

    /** Whether it is, or is merged with, a label that is not functional. */
    boolean isPartlyMulti(int relation) {
        return !index.functional.get(relation) || multi.get(relations.same(relation));
    }

    /** An object that a merge names is a name, even if it looks like a date: 1984 may be a novel. */
    boolean isValue(int object) {
        return index.isValue(object) && !entities.isNamed(object);
    }

    /** Where an object lies on the line of objects, as the merges stand. */
    Stretch stretch(int object) {
        return isValue(object)
                ? new Stretch(index.low[object], index.high[object])
                : new Stretch(entities.same(object), entities.same(object));
    }

    /** Where it would lie if every undecided merge were confirmed. */
    Stretch widest(int object) {
        return isValue(object) ? stretch(object) : new Stretch(entities.maybe(object), entities.maybe(object));
    }

    /** Equal for claims that could meet. */
    Address block(Item item) {
        return new Address(entities.maybe(item.subject()), relations.maybe(item.relation()));
    }

    /** Equal for claims that meet as the merges stand. */
    Address cell(Item item) {
        return new Address(entities.same(item.subject()), relations.same(item.relation()));
    }

    record Address(int subject, int relation) {}

    /** Both ends are included. Two objects agree when their stretches meet. */
    record Stretch(int low, int high) {
        boolean meets(Stretch other) {
            return low <= other.high && other.low <= high;
        }
    }
}
