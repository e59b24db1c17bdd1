package dev.sillok.coherence;

import dev.sillok.ledger.Release;
import dev.sillok.record.Rules;
import dev.sillok.record.RunEvent.CoherenceOpened;
import dev.sillok.record.coherence.Merge;
import dev.sillok.record.coherence.StructuredClaim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A corpus to search for contradictions.
 *
 * @param sources the texts that its claims come from, if they are at hand
 * @param on the one day to ask about, in place of overlap at any time
 * @param propose whether the system is to propose merges before the run closes
 * @param name that of the table of claims
 */
public record CorpusSubmission(
        Corpus corpus,
        List<Merge> merges,
        List<Source> sources,
        @Nullable LocalDate on,
        boolean propose,
        @Nullable String name) {
    public CorpusSubmission {
        merges = List.copyOf(merges);
        sources = List.copyOf(sources);
        Submission.distinct("source", sources.stream().map(Source::id));
        Submission.distinct("claim", corpus.claims().stream().map(StructuredClaim::id));
    }

    public CorpusSubmission(
            Corpus corpus, List<Merge> merges, List<Source> sources, @Nullable LocalDate on, boolean propose) {
        this(corpus, merges, sources, on, propose, null);
    }

    public CorpusSubmission(Corpus corpus, List<Merge> merges) {
        this(corpus, merges, List.of(), null, false);
    }

    /** The first event of its run, which announces all that is to follow. */
    public CoherenceOpened opening(String subject) {
        return new CoherenceOpened(
                subject,
                corpus.claims().size(),
                corpus.rejected().size(),
                corpus.parts().size(),
                merges.size(),
                sources.size(),
                on == null ? null : on.toString(),
                propose,
                Rules.CURRENT,
                Release.VERSION);
    }
}
