package dev.sillok.coherence.scan;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Counts, among the sides added so far, those that clash with a given one. Each step takes logarithmic time. */
final class Tally {
    private final Clash clash;
    private final int[] places;

    /** Fenwick trees over the places on the line of objects, one for each polarity. */
    private final int[][] lows;

    private final int[][] highs;

    Tally(List<Side> sides, Clash clash) {
        this.clash = clash;
        int[] ends = new int[2 * sides.size()];
        for (int i = 0; i < sides.size(); i++) {
            ends[2 * i] = clash.object(sides.get(i)).low();
            ends[2 * i + 1] = clash.object(sides.get(i)).high();
        }
        Arrays.sort(ends);
        this.places = IntStream.range(0, ends.length)
                .filter(i -> i == 0 || ends[i] != ends[i - 1])
                .map(i -> ends[i])
                .toArray();
        this.lows = new int[2][places.length + 1];
        this.highs = new int[2][places.length + 1];
    }

    void add(Side side) {
        int polarity = side.first.denied() ? 1 : 0;
        raise(lows[polarity], rank(clash.object(side).low()));
        raise(highs[polarity], rank(clash.object(side).high()));
    }

    int clashingWith(Side side) {
        int polarity = clash == Clash.POLARITY && !side.first.denied() ? 1 : 0;
        int agreeing = upTo(lows[polarity], rank(clash.object(side).high()))
                - upTo(highs[polarity], rank(clash.object(side).low()) - 1);
        return clash == Clash.POLARITY ? agreeing : upTo(lows[polarity], places.length) - agreeing;
    }

    /** From 1. */
    private int rank(int place) {
        return Arrays.binarySearch(places, place) + 1;
    }

    private static void raise(int[] tree, int rank) {
        for (int node = rank; node < tree.length; node += node & -node) {
            tree[node]++;
        }
    }

    private static int upTo(int[] tree, int rank) {
        int sum = 0;
        for (int node = rank; node > 0; node -= node & -node) {
            sum += tree[node];
        }
        return sum;
    }
}
