package dev.sillok.coherence.scan;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.ToIntFunction;

/**
 * Gathers sides of which every two conflict, so that they make one finding. Each side joins one crowd. Every pair in a
 * crowd has the same timing, and no merge can dissolve it, so what is said of the crowd is true of each pair.
 */
final class Crowds {
    private Crowds() {}

    /** @param sides affirmed, and of one cell, role and scope */
    static List<List<Side>> of(List<Side> sides) {
        var sure = new ArrayList<Side>();
        var unsure = new ArrayList<Side>();
        sides.forEach(side -> (side.isEverSure() ? sure : unsure).add(side));
        var crowds = new ArrayList<List<Side>>();
        gather(sure, side -> side.sureStart, crowds);
        gather(unsure, side -> side.start, crowds);
        return crowds;
    }

    /** All that have started before the first of them ends share its last day. */
    private static void gather(List<Side> sides, ToIntFunction<Side> start, List<List<Side>> crowds) {
        sides.sort(comparingInt(start));
        for (int from = 0, to = 0; from < sides.size(); from = to) {
            for (int end = Integer.MAX_VALUE; to < sides.size() && start.applyAsInt(sides.get(to)) < end; to++) {
                end = Math.min(end, sides.get(to).end);
            }
            if (to - from > 1) {
                split(sides.subList(from, to), crowds);
            }
        }
    }

    /** Puts each side in the first crowd that has no object like its own. */
    private static void split(List<Side> together, List<List<Side>> crowds) {
        record Busy(int crowd, int until) {}
        together.sort(comparingInt(side -> side.widest.low()));
        var found = new ArrayList<List<Side>>();
        var busy = new PriorityQueue<>(comparingInt(Busy::until));
        var free = new PriorityQueue<Integer>();
        for (Side side : together) {
            while (!busy.isEmpty() && busy.element().until() < side.widest.low()) {
                free.add(busy.remove().crowd());
            }
            if (free.isEmpty()) {
                free.add(found.size());
                found.add(new ArrayList<>());
            }
            int crowd = free.remove();
            found.get(crowd).add(side);
            busy.add(new Busy(crowd, side.widest.high()));
        }
        for (List<Side> crowd : found) {
            if (crowd.size() > 1) {
                crowds.add(crowd);
            }
        }
    }
}
