package dev.sillok.coherence.scan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The pairs of sides that overlap in time, clash, and lie in different parts. They are counted without being built. */
final class Pairs {
    private final List<Side> sides;
    private final Clash clash;
    private final int[] parts;

    /** For each side, how many of those after it make such a pair with it. */
    private final int[] partners;

    /** @param sides in order of their start, and all admitted by the clash */
    Pairs(List<Side> sides, Clash clash, Function<Side, Object> partOf) {
        this.sides = sides;
        this.clash = clash;
        this.parts = new int[sides.size()];
        this.partners = laterClashes(sides, clash);
        var members = new HashMap<Object, List<Integer>>();
        for (int i = 0; i < sides.size(); i++) {
            List<Integer> part = members.computeIfAbsent(partOf.apply(sides.get(i)), unused -> new ArrayList<>(1));
            part.add(i);
            parts[i] = part.get(0);
        }
        for (List<Integer> part : members.values()) {
            if (part.size() > 1) {
                int[] within = laterClashes(part.stream().map(sides::get).toList(), clash);
                for (int i = 0; i < within.length; i++) {
                    partners[part.get(i)] -= within[i];
                }
            }
        }
    }

    /** The later sides that one overlaps are a run of the list, so its count is a difference of two running totals. */
    private static int[] laterClashes(List<Side> sides, Clash clash) {
        int[] starts = new int[sides.size()];
        Arrays.setAll(starts, i -> sides.get(i).start);
        long[] runEnds = new long[sides.size()];
        Arrays.setAll(runEnds, i -> (long) firstFrom(starts, sides.get(i).end) << Integer.SIZE | i);
        Arrays.sort(runEnds);
        var tally = new Tally(sides, clash);
        int[] counts = new int[sides.size()];
        for (int added = 0, next = 0; added < sides.size(); added++) {
            tally.add(sides.get(added));
            counts[added] -= tally.clashingWith(sides.get(added));
            for (; next < runEnds.length && runEnds[next] >> Integer.SIZE == added + 1; next++) {
                int side = (int) runEnds[next];
                counts[side] += tally.clashingWith(sides.get(side));
            }
        }
        return counts;
    }

    private static int firstFrom(int[] starts, int day) {
        int low = 0;
        for (int high = starts.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (starts[middle] < day) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    long count() {
        long count = 0;
        for (int some : partners) {
            count += some;
        }
        return count;
    }

    /** Each side's count says when to stop looking, which is no later than the end of its run. */
    Stream<List<Side>> stream() {
        return IntStream.range(0, sides.size())
                .filter(i -> partners[i] > 0)
                .boxed()
                .flatMap(i -> IntStream.range(i + 1, sides.size())
                        .filter(j -> parts[j] != parts[i] && clash.between(sides.get(i), sides.get(j)))
                        .limit(partners[i])
                        .mapToObj(j -> List.of(sides.get(i), sides.get(j))));
    }
}
