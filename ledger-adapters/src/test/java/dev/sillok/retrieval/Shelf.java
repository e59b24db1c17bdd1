package dev.sillok.retrieval;

import dev.sillok.circuit.CodePoints;
import dev.sillok.circuit.Snapshot;
import dev.sillok.circuit.Span;
import java.util.SortedMap;
import java.util.TreeMap;

/** Texts as snapshots, numbered in order. */
record Shelf(SortedMap<Integer, Snapshot> snapshots) {
    static Shelf of(String... texts) {
        var snapshots = new TreeMap<Integer, Snapshot>();
        for (String text : texts) {
            int number = snapshots.size();
            snapshots.put(number, new Snapshot(number, null, new CodePoints(text), new Sentences().decompose(text)));
        }
        return new Shelf(snapshots);
    }

    String quote(Span span) {
        return snapshots.get(span.snapshot()).text().slice(span.start(), span.end());
    }
}
