package dev.sillok.check.retrieval;

import dev.sillok.snapshot.CodePoints;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Layout;
import dev.sillok.snapshot.Snapshot;
import dev.sillok.snapshot.Span;
import dev.sillok.text.sentences.Sentences;
import java.util.SortedMap;
import java.util.TreeMap;

/** Texts as snapshots, numbered in order. */
record Shelf(SortedMap<Integer, Snapshot> snapshots) {
    static Shelf of(String... texts) {
        var snapshots = new TreeMap<Integer, Snapshot>();
        for (String text : texts) {
            int number = snapshots.size();
            snapshots.put(
                    number,
                    new Snapshot(
                            number,
                            Imprint.of("s" + number, null),
                            new CodePoints(text),
                            new Sentences().decompose(text),
                            Layout.NONE));
        }
        return new Shelf(snapshots);
    }

    String quote(Span span) {
        return snapshots.get(span.snapshot()).text().slice(span.start(), span.end());
    }
}
