package dev.sillok.coherence.scan;

import dev.sillok.record.coherence.Merge;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The conflicts in an index under one list of merges. Not for use by several threads. */
public final class Scan {
    final World world;

    private final OptionalInt on;
    private final Conditions conditions;

    /** The blocks that have a conflict. In an alternate, only those that were scanned again. */
    private final Map<World.Address, Block> blocks = new HashMap<>();

    /** The items of those blocks that deciding an undecided merge could change, by position. */
    private final BitSet unsettled = new BitSet();

    private Scan(World world, OptionalInt on) {
        this.world = world;
        this.on = on;
        this.conditions = new Conditions(world);
    }

    /** @param on the one day to ask about; without it, claims conflict if they overlap at any time */
    public static Scan of(Index index, List<Merge> merges, @Nullable LocalDate on) {
        var scan = new Scan(
                new World(index, merges), on == null ? OptionalInt.empty() : OptionalInt.of((int) on.toEpochDay()));
        scan.read(Arrays.asList(index.items));
        return scan;
    }

    /** @param items whole blocks, in the order of the index */
    private void read(List<Item> items) {
        var merged = new HashMap<World.Address, List<Item>>();
        for (int from = 0, to = 0; from < items.size(); from = to) {
            Item first = items.get(from);
            while (to < items.size()
                    && items.get(to).subject() == first.subject()
                    && items.get(to).relation() == first.relation()) {
                to++;
            }
            if (world.entities.isNamed(first.subject()) || world.relations.isNamed(first.relation())) {
                merged.computeIfAbsent(world.block(first), unused -> new ArrayList<>())
                        .addAll(items.subList(from, to));
            } else if (to - from > 1) {
                examine(items.subList(from, to));
            }
        }
        for (List<Item> block : merged.values()) {
            block.sort(Item.BY_START);
            examine(block);
        }
    }

    private void examine(List<Item> all) {
        List<Item> items = on.isEmpty()
                ? all
                : all.stream()
                        .filter(item -> item.claim().period().holdsOn(on.getAsInt()))
                        .toList();
        if (!Block.mayConflict(items, world)) {
            return;
        }
        var block = new Block(items, world, conditions, on);
        if (!block.groups.isEmpty()) {
            blocks.put(world.block(items.get(0)), block);
            if (!block.isSettled()) {
                all.forEach(item -> unsettled.set(item.position()));
            }
        }
    }

    /**
     * What other decisions would give. Only the blocks that they touch are scanned again.
     *
     * @param merges the same merges in the same order, however they stand, and any that were proposed since
     */
    public Alternate under(List<Merge> merges) {
        var other = new Scan(new World(world.index, merges), on);
        var replaced = new HashSet<World.Address>();
        var addresses = new HashSet<World.Address>();
        touchedBy(other.world).stream()
                .mapToObj(position -> world.index.items[position])
                .forEach(item -> {
                    replaced.add(world.block(item));
                    addresses.add(other.world.block(item));
                });
        other.read(addresses.stream()
                .map(World.Address::subject)
                .distinct()
                .flatMap(subject -> other.world.entities.kin(subject).stream())
                .flatMapToInt(world.index.bySubject::of)
                .mapToObj(position -> world.index.items[position])
                .filter(item -> addresses.contains(other.world.block(item)))
                .toList());
        return new Alternate(this, replaced, other);
    }

    /** The positions of the items whose names mean something else in the other world. */
    private BitSet touchedBy(World other) {
        List<Merge> before = world.merges;
        int[] changed = IntStream.range(0, other.merges.size())
                .filter(i -> i >= before.size()
                        || before.get(i).status() != other.merges.get(i).status())
                .toArray();
        var touched = new BitSet(world.index.size());
        kin(changed, world.entities, other.entities).forEach(name -> {
            world.index.bySubject.of(name).forEach(touched::set);
            world.index.byObject.of(name).forEach(touched::set);
        });
        kin(changed, world.relations, other.relations)
                .forEach(label -> world.index.byRelation.of(label).forEach(touched::set));
        // This scan has allowed for every undecided merge, so deciding some starts no conflict where it found none.
        if (IntStream.of(changed)
                .allMatch(i -> i < before.size() && before.get(i).status() == Merge.Status.PROPOSED)) {
            touched.and(unsettled);
        }
        return touched;
    }

    private static Stream<Integer> kin(int[] merges, Identity before, Identity after) {
        return Stream.of(before, after)
                .flatMap(identity -> IntStream.of(merges)
                        .flatMap(after::ends)
                        .map(identity::maybe)
                        .distinct()
                        .mapToObj(identity::kin))
                .flatMap(List::stream)
                .distinct();
    }

    Stream<Group> groups(Stream<World.Address> addresses) {
        return addresses.map(blocks::get).filter(Objects::nonNull).flatMap(block -> block.groups.stream());
    }

    Stream<World.Address> addresses() {
        return blocks.keySet().stream();
    }

    /** How many findings there are, listed or not. */
    public long count() {
        return groups(addresses())
                .filter(group -> group.kind != Group.Kind.EXCEPTIONS)
                .mapToLong(group -> group.listed.size() + group.unlisted)
                .sum();
    }

    public Findings findings(Quotes quotes) {
        return describer(quotes).findings(groups(addresses()), null);
    }

    Describer describer(Quotes quotes) {
        return new Describer(world, on, quotes);
    }
}
