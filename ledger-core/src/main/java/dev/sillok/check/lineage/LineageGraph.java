package dev.sillok.check.lineage;

import dev.sillok.record.LineageEvent;
import dev.sillok.record.LineageEvent.Edge;
import dev.sillok.record.LineageEvent.Mark;
import dev.sillok.record.LineageEvent.Mark.Nature;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The edges and marks of some sources, as they stand after every event so far. */
public final class LineageGraph {
    private final Map<Integer, List<Edge>> from = new HashMap<>();
    private final Map<Integer, List<Edge>> to = new HashMap<>();
    private final Map<Integer, List<Mark>> marks = new HashMap<>();
    private final Map<Integer, List<Integer>> copies = new HashMap<>();
    private final Comparator<Integer> age;

    /** @param age puts the earlier of two sources first */
    public LineageGraph(Comparator<Integer> age) {
        this.age = age;
    }

    public void add(LineageEvent event) {
        if (event instanceof Mark mark) {
            marks.computeIfAbsent(mark.basis().snapshot(), unused -> new ArrayList<>())
                    .add(mark);
        } else if (event instanceof Edge edge) {
            List<Edge> own = from.computeIfAbsent(edge.from(), unused -> new ArrayList<>());
            own.removeIf(old -> old.locator() != null && old.locator().equals(edge.locator()));
            own.add(edge);
            if (edge.to() != null) {
                to.computeIfAbsent(edge.to(), unused -> new ArrayList<>()).add(edge);
                if (edge.status() == Edge.Status.INFERRED && edge.kind() != Edge.Kind.SHARES_PUBLISHER) {
                    join(edge.to(), edge.from());
                }
            }
        }
    }

    /** The smaller set moves into the larger, so that a story in any number of copies costs little more than linear time. */
    private void join(int one, int other) {
        List<Integer> first = copies.computeIfAbsent(one, alone -> new ArrayList<>(List.of(alone)));
        List<Integer> second = copies.computeIfAbsent(other, alone -> new ArrayList<>(List.of(alone)));
        if (first.get(0).equals(second.get(0))) {
            return;
        }
        List<Integer> kept = first.size() >= second.size() ? first : second;
        List<Integer> moved = first.size() >= second.size() ? second : first;
        int joint = kept.size();
        kept.addAll(moved);
        moved.forEach(member -> copies.put(member, kept));
        if (age.compare(kept.get(joint), kept.get(0)) < 0) {
            Collections.swap(kept, 0, joint);
        }
    }

    public List<Edge> from(int source) {
        return from.getOrDefault(source, List.of());
    }

    public List<Edge> to(int source) {
        return to.getOrDefault(source, List.of());
    }

    public Optional<Mark> mark(int source, Predicate<Nature> nature) {
        return marks.getOrDefault(source, List.of()).stream()
                .filter(mark -> nature.test(mark.nature()))
                .findFirst();
    }

    /** The source and all its near-copies, the earliest first. */
    public List<Integer> copies(int source) {
        return copies.getOrDefault(source, List.of(source));
    }
}
