package dev.sillok.run;

import dev.sillok.corpus.Corpus;
import dev.sillok.corpus.Merge;
import dev.sillok.corpus.StructuredClaim;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A corpus to search for contradictions.
 *
 * @param sources the texts that its claims come from, if they are at hand
 * @param on the one day to ask about, in place of overlap at any time
 * @param propose whether the system is to propose merges before the run closes
 */
public record CorpusSubmission(
        Corpus corpus,
        List<Merge> merges,
        List<Source> sources,
        @Nullable LocalDate on,
        boolean propose) {
    public CorpusSubmission {
        merges = List.copyOf(merges);
        sources = List.copyOf(sources);
        Submission.distinct("source", sources.stream().map(Source::id));
        Submission.distinct("claim", corpus.claims().stream().map(StructuredClaim::id));
    }

    public CorpusSubmission(Corpus corpus, List<Merge> merges) {
        this(corpus, merges, List.of(), null, false);
    }
}
