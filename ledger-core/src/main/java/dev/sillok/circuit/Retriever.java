package dev.sillok.circuit;

import dev.sillok.snapshot.Snapshot;
import dev.sillok.snapshot.Span;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds the passages that bear on a statement. {@link #scoring} makes one from a function; implement this, as {@code
 * admitted -> query -> passages}, to search an index of your own. One index is never searched from two threads at once.
 */
public interface Retriever {
    /** An index of exactly these snapshots, so that no statistic is touched by a source that was not admitted. */
    Index index(Collection<Snapshot> admitted);

    /**
     * A retriever from a function of a statement and a sentence, in that order. It is put to every sentence of the
     * admitted sources for each statement, so it suits thousands of sentences and not millions.
     *
     * @param score from 0, for a sentence that is never to be read, to 1, for one on just the statement's matter,
     *     whether for it or against
     */
    static Retriever scoring(ToDoubleBiFunction<String, String> score) {
        return admitted -> new ScoredSentences(admitted, score);
    }

    interface Index extends AutoCloseable {
        /** The passages, best first; none if nothing bears on the statement. */
        List<Passage> search(Query query);

        @Override
        default void close() {}
    }

    /** How passages are put together. */
    enum Reach {
        /** One passage, from the source that matches best. */
        BEST_SOURCE,
        /** One passage, from as many sources as it takes. */
        JOINED,
        /** One passage, which is all of one short source. */
        IN_FULL,
        /** A passage for each sentence that speaks to the whole statement by itself. */
        EACH_SENTENCE
    }

    /**
     * @param characters how long a passage may grow
     * @param sources how many sources one passage may draw on
     * @param coverage the least share of the statement's words that makes a passage worth reading
     * @param skipped the numbers of snapshots to leave out
     * @param only the snapshots to keep to, if not all
     */
    record Query(
            String statement,
            Reach reach,
            int characters,
            int sources,
            double coverage,
            Set<Integer> skipped,
            @Nullable Set<Integer> only) {
        /** Whether a passage may draw on the snapshot with this number. */
        public boolean allows(int snapshot) {
            return !skipped.contains(snapshot) && (only == null || only.contains(snapshot));
        }

        public Query without(Set<Integer> snapshots) {
            return new Query(statement, reach, characters, sources, coverage, Set.copyOf(snapshots), only);
        }
    }

    /**
     * @param spans all that the judge is to read, in order
     * @param key those of them that bear on the statement, weightiest first
     */
    record Passage(List<Span> spans, List<Span> key) {}
}
