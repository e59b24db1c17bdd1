package dev.sillok.coherence;

import dev.sillok.ledger.Refusal;
import dev.sillok.record.coherence.Merge;
import dev.sillok.run.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Texts to search for contradictions.
 *
 * @param maxPairs how many pairs of sentences may be put to the judge
 * @param name by which waivers know them
 */
public record ProseSubmission(
        List<Source> sources,
        List<Merge> merges,
        int maxPairs,
        @Nullable String name) {
    public static final int MAX_PAIRS = 50_000;

    public ProseSubmission {
        sources = List.copyOf(sources);
        merges = List.copyOf(merges);
        if (maxPairs < 1) {
            throw new Refusal("the budget of pairs must be at least 1");
        }
    }

    public ProseSubmission(List<Source> sources) {
        this(sources, List.of(), MAX_PAIRS, null);
    }

    /** It opens as a corpus that has no rows. */
    public CorpusSubmission asCorpus() {
        return new CorpusSubmission(new Corpus(List.of(), List.of()), merges, sources, null, false, name);
    }
}
