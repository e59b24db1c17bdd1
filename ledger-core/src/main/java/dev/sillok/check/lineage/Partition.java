package dev.sillok.check.lineage;

import java.util.Arrays;

/** Numbers from 0, joined into sets. Each set is named by its least member. */
final class Partition {
    /** How far below each number its parent is, so that a number never seen stands alone. */
    private int[] drops = new int[0];

    int find(int member) {
        int at = member;
        while (parent(at) != at) {
            drops[at] = at - parent(parent(at));
            at = parent(at);
        }
        return at;
    }

    /** Whether they were apart. */
    boolean join(int one, int other) {
        int high = Math.max(find(one), find(other));
        int low = Math.min(find(one), find(other));
        if (high >= drops.length) {
            drops = Arrays.copyOf(drops, 2 * high + 1);
        }
        drops[high] = high - low;
        return high != low;
    }

    private int parent(int member) {
        return member < drops.length ? member - drops[member] : member;
    }
}
