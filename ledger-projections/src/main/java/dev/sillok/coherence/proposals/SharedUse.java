package dev.sillok.coherence.proposals;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Counts how often two names fill the same place in claims that are otherwise alike. */
final class SharedUse {
    /** A place that more names fill, such as being born in one city, tells nothing, and would cost their square. */
    private static final int MAX_NAMES = 6;

    /** One name in the place that the rest of a claim leaves for it. */
    record Use(int name, int slot, int with, int and, int start, int end) {
        private static final Comparator<Use> BY_PLACE = comparingInt(Use::slot)
                .thenComparingInt(Use::with)
                .thenComparingInt(Use::and)
                .thenComparingInt(Use::start)
                .thenComparingInt(Use::end);
    }

    /** The places that both fill: how many, and as a share of each one's. */
    record Overlap(int name, int other, int places, double ofLessUsed, double ofMoreUsed) {}

    private SharedUse() {}

    static List<Overlap> of(Stream<Use> all, int names) {
        List<Use> uses = all.sorted(Use.BY_PLACE.thenComparingInt(Use::name)).toList();
        int[] filled = new int[names];
        var shared = new TreeMap<Long, Integer>();
        for (int from = 0, to = 0; from < uses.size(); from = to) {
            while (to < uses.size() && Use.BY_PLACE.compare(uses.get(from), uses.get(to)) == 0) {
                to++;
            }
            int[] here = uses.subList(from, to).stream()
                    .mapToInt(Use::name)
                    .distinct()
                    .toArray();
            for (int i = 0; i < here.length; i++) {
                filled[here[i]]++;
                for (int j = 0; j < i && here.length <= MAX_NAMES; j++) {
                    shared.merge((long) here[j] * names + here[i], 1, Integer::sum);
                }
            }
        }
        var overlaps = new ArrayList<Overlap>();
        shared.forEach((pair, places) -> {
            int name = (int) (pair / names);
            int other = (int) (pair % names);
            overlaps.add(new Overlap(
                    name,
                    other,
                    places,
                    (double) places / Math.min(filled[name], filled[other]),
                    (double) places / Math.max(filled[name], filled[other])));
        });
        return overlaps;
    }
}
