package dev.sillok.coherence.scan;

import static java.util.Comparator.comparingInt;

import dev.sillok.record.coherence.Period;
import dev.sillok.record.coherence.Scope;
import dev.sillok.record.coherence.StructuredClaim;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Applies the rules to the claims that could share a subject and a relation. */
final class Block {
    /** Only claims with one role and one scope can conflict. */
    private record Forum(StructuredClaim.Voice role, Scope scope) {
        static Forum of(Side side) {
            return new Forum(side.claim().role(), side.claim().scope());
        }
    }

    private record Likeness(
            World.Address cell,
            World.Stretch object,
            boolean denied,
            Period period,
            Scope scope,
            StructuredClaim.Voice role) {}

    final List<Group> groups = new ArrayList<>(1);

    private final World world;
    private final Conditions conditions;
    private final List<Clash> clashes;
    private final boolean tangled;
    private final boolean settled;

    /** @param items in order of their start */
    Block(List<Item> items, World world, Conditions conditions, OptionalInt on) {
        this.world = world;
        this.conditions = conditions;
        this.clashes = possibleClashes(items, world);
        List<Side> sides = sides(items, on);
        Collection<List<Side>> cells = split(sides, side -> side.cell);
        Item any = items.get(0);
        this.tangled = cells.size() > 1
                && sides.stream()
                        .anyMatch(side -> side.widest.low() == world.block(any).subject());
        this.settled = cells.size() == 1
                && world.isFunctional(any.relation()) == world.mayBeFunctional(any.relation())
                && sides.stream().noneMatch(side -> world.entities.isNamed(side.first.object()));
        for (List<Side> cell : cells) {
            var found = new ArrayList<Group.Clashes>();
            split(cell, Forum::of)
                    .forEach(forum -> eachClash(forum, (clash, some) -> found.addAll(within(clash, some))));
            add(Group.Kind.WITHIN_CELL, cell, found);
        }
        Collection<List<Side>> forums = split(sides, Forum::of);
        if (cells.size() > 1) {
            var found = new ArrayList<Group.Clashes>();
            forums.forEach(forum ->
                    eachClash(forum, (clash, some) -> found.add(pairs(clash, some, side -> side.cell))));
            add(Group.Kind.ACROSS_CELLS, sides, found);
        }
        if (forums.size() > 1) {
            add(Group.Kind.EXCEPTIONS, sides, exceptions(forums));
        }
    }

    /** Most blocks fail this test, which builds nothing. */
    static boolean mayConflict(List<Item> items, World world) {
        boolean overlap = false;
        boolean denial = false;
        int end = Integer.MIN_VALUE;
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            overlap |= item.start() < end;
            denial |= item.denied();
            end = Math.max(end, item.end());
        }
        return overlap && (denial || world.mayBeFunctional(items.get(0).relation()));
    }

    /** Whether deciding undecided merges leaves its conflicts just as they are. */
    boolean isSettled() {
        return settled;
    }

    private static List<Clash> possibleClashes(List<Item> items, World world) {
        var possible = new ArrayList<Clash>(2);
        if (world.mayBeFunctional(items.get(0).relation())) {
            possible.add(Clash.UNIQUENESS);
        }
        if (items.stream().anyMatch(Item::denied)) {
            possible.add(Clash.POLARITY);
        }
        return possible;
    }

    private List<Side> sides(List<Item> items, OptionalInt on) {
        var sides = new LinkedHashMap<Likeness, Side>();
        for (Item item : items) {
            StructuredClaim claim = item.claim();
            var likeness = new Likeness(
                    world.cell(item),
                    world.stretch(item.object()),
                    item.denied(),
                    claim.period(),
                    claim.scope(),
                    claim.role());
            sides.computeIfAbsent(likeness, unused -> new Side(item, world, on))
                    .items
                    .add(item);
        }
        return new ArrayList<>(sides.values());
    }

    /** Gives each possible clash the sides that it admits. */
    private void eachClash(List<Side> sides, BiConsumer<Clash, List<Side>> search) {
        for (Clash clash : clashes) {
            var admitted = new ArrayList<>(sides);
            admitted.removeIf(side -> !clash.admits(side));
            if (admitted.size() > 1) {
                search.accept(clash, admitted);
            }
        }
    }

    private void add(Group.Kind kind, List<Side> sides, List<Group.Clashes> found) {
        found.removeIf(some -> some.count() == 0);
        if (!found.isEmpty()) {
            Item first = Collections.min(sides, comparingInt(side -> side.first.order())).first;
            groups.add(new Group(kind, first, found, conditions, tangled && kind != Group.Kind.WITHIN_CELL));
        }
    }

    /** Each pair that clashes is in one crowd, or else is a finding of its own. */
    private List<Group.Clashes> within(Clash clash, List<Side> sides) {
        if (clash == Clash.POLARITY) {
            return List.of(pairs(clash, sides, side -> side));
        }
        List<List<Side>> crowds = Crowds.of(sides);
        var gathered = new Group.Clashes(clash, crowds.size(), crowds::stream);
        if (crowds.size() == 1 && crowds.get(0).size() == sides.size()) {
            return List.of(gathered);
        }
        var leaders = new HashMap<Side, Side>();
        crowds.forEach(crowd -> crowd.forEach(side -> leaders.put(side, crowd.get(0))));
        return List.of(gathered, pairs(clash, sides, side -> leaders.getOrDefault(side, side)));
    }

    /** Sets each forum against all that narrow it at once, so that many scopes cost no more than many claims. */
    private List<Group.Clashes> exceptions(Collection<List<Side>> forums) {
        var together = new LinkedHashMap<Forum, List<Side>>();
        forums.forEach(sides -> together.put(Forum.of(sides.get(0)), new ArrayList<>(sides)));
        for (List<Side> sides : forums) {
            Forum narrow = Forum.of(sides.get(0));
            for (Scope scope : narrow.scope().wider()) {
                List<Side> general = together.get(new Forum(narrow.role(), scope));
                if (general != null) {
                    general.addAll(sides);
                }
            }
        }
        var found = new ArrayList<Group.Clashes>();
        together.forEach((general, sides) -> {
            sides.sort(comparingInt(side -> side.start));
            eachClash(
                    sides,
                    (clash, some) ->
                            found.add(pairs(clash, some, side -> Forum.of(side).equals(general))));
        });
        return found;
    }

    private static Group.Clashes pairs(Clash clash, List<Side> sides, Function<Side, Object> partOf) {
        return Group.Clashes.of(clash, new Pairs(sides, clash, partOf));
    }

    private static Collection<List<Side>> split(List<Side> sides, Function<Side, Object> key) {
        var parts = new LinkedHashMap<Object, List<Side>>();
        sides.forEach(side -> parts.computeIfAbsent(key.apply(side), unused -> new ArrayList<>())
                .add(side));
        return parts.values();
    }
}
