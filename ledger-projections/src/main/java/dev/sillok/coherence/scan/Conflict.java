package dev.sillok.coherence.scan;

import static java.util.Comparator.comparingInt;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sides of which every two clash, and the undecided merges that this hangs on. */
record Conflict(Clash clash, List<Side> sides, MergeSets requires, MergeSets dissolvedBy) {
    /** Whether it holds as the merges stand. */
    boolean holds() {
        return requires.isAlways();
    }

    /** Whether its second side only narrows the first. */
    boolean isException() {
        return !sides.get(0).claim().scope().equals(sides.get(1).claim().scope());
    }

    Stream<Item> items() {
        return sides.stream().flatMap(side -> side.items.stream());
    }

    /** Whether every pair of claims across its sides conflicts under other decisions. */
    boolean holdsIn(World world) {
        Item first = sides.get(0).first;
        if (!items().allMatch(item -> world.cell(item).equals(world.cell(first)))) {
            return false;
        }
        if (clash == Clash.POLARITY) {
            World.Stretch object = world.stretch(first.object());
            return items().allMatch(item -> world.stretch(item.object()).meets(object));
        }
        record Placed(Side side, World.Stretch object) {}
        List<Placed> line = sides.stream()
                .flatMap(side -> side.items.stream().map(item -> new Placed(side, world.stretch(item.object()))))
                .sorted(comparingInt(placed -> placed.object().low()))
                .toList();
        return world.isFunctional(first.relation())
                && IntStream.range(1, line.size())
                        .noneMatch(i -> !line.get(i)
                                        .side()
                                        .equals(line.get(i - 1).side())
                                && line.get(i).object().meets(line.get(i - 1).object()));
    }
}
