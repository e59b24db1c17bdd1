package dev.sillok.circuit;

import dev.sillok.snapshot.Snapshot;
import dev.sillok.snapshot.Span;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the passages that bear on a statement. */
public interface Retriever {
    /** An index of exactly these snapshots, so that no statistic is touched by a source that was not admitted. */
    Index index(Collection<Snapshot> admitted);

    interface Index extends AutoCloseable {
        /** The passages, best first; none if nothing bears on the statement. */
        List<Passage> search(Query query);

        @Override
        void close();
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
