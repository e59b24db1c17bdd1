package dev.sillok.check.retrieval;

import dev.sillok.snapshot.Snapshot;
import dev.sillok.text.Tidy;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Keeps the atoms that were lately put into words, as one search meets each of them, and its neighbours, many times. */
final class Candidates {
    /** About 15 MB of sentences. */
    private static final int MOST_KEPT = 10_000;

    private static final int TITLE = -1;

    private final Map<Long, Candidate> kept = new ConcurrentHashMap<>();

    Candidate of(Snapshot source, int index) {
        if (kept.size() > MOST_KEPT) {
            kept.clear();
        }
        return kept.computeIfAbsent(((long) index << Integer.SIZE) + source.number(), unused -> {
            String text = index == TITLE
                    ? Tidy.title(source)
                    : Candidate.text(source, source.atoms().get(index));
            return new Candidate(source, index, text, SearchTerms.of(text), this);
        });
    }

    Set<String> titleStems(Snapshot source) {
        return of(source, TITLE).stems();
    }
}
