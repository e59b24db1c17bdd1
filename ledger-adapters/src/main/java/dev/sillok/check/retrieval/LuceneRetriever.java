package dev.sillok.check.retrieval;

import dev.sillok.circuit.Retriever;
import dev.sillok.snapshot.Snapshot;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** BM25 over sentences and whole sources, in memory. Every sentence is indexed, however long its source. */
public final class LuceneRetriever implements Retriever {

    @Override
    public Index index(Collection<Snapshot> admitted) {
        return new Searches(new SentenceIndex(admitted));
    }

    private record Searches(SentenceIndex index) implements Index {
        @Override
        public List<Passage> search(Query query) {
            Map<String, Double> weights = index.weights(SearchTerms.of(query.statement()));
            Set<String> stems = weights.keySet();
            var allowed = SentenceIndex.among(query.only(), query.skipped());
            if (query.reach() == Reach.EACH_SENTENCE) {
                // Searched with its figures, a statement would find its hundred reprints before one dissenter.
                Set<Candidate> found = new LinkedHashSet<>(index.sentences(stems, allowed));
                found.addAll(index.sentencesWithOtherFigures(stems, allowed));
                return Rivals.of(List.copyOf(found), query);
            }
            if (query.reach() == Reach.IN_FULL) {
                return PassageBuilder.whole(index.all(query.only()), weights, query);
            }
            boolean oneSource = query.only() != null && query.only().size() == 1;
            List<Candidate> candidates = query.reach() == Reach.JOINED || oneSource
                    ? index.sentences(stems, allowed)
                    : index.sentencesOfBestSource(stems, allowed);
            if (candidates.isEmpty()
                    && (query.reach() == Reach.JOINED || (query.only() != null && query.coverage() == 0))) {
                // A source that the claim names may say the same thing in none of the same words.
                candidates = index.openings(query.only(), query.sources());
            }
            return PassageBuilder.of(candidates, weights, query);
        }

        @Override
        public void close() {
            index.close();
        }
    }
}
