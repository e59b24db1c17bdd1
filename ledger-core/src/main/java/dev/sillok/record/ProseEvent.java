package dev.sillok.record;

import static dev.sillok.ledger.Role.CRITIC;
import static dev.sillok.ledger.Role.RECORDER;

import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.Recorded;
import dev.sillok.ledger.Text;
import dev.sillok.record.coherence.Merge;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The steps of a search for contradictions in prose. Sentences are numbered from zero within the run, and in a check they are its claims. */
public sealed interface ProseEvent extends Event {
    /** @param budget how many pairs may be put to the judge */
    @Recorded(type = "scan_started", by = RECORDER)
    record ScanStarted(Judge.Identity judge, int budget) implements ProseEvent {}

    /** Some of a source's sentences, in order. */
    @Recorded(type = "sentences_read", by = RECORDER)
    record SentencesRead(int snapshot, Text title, List<Sentence> sentences) implements ProseEvent, Separable {}

    /**
     * Code points {@code [start, end)} of its source.
     *
     * @param statement what it says, worded to stand alone
     * @param speaker empty if it is the record's
     * @param date when it was said, as a year, a month or a day; empty if that is not known
     */
    record Sentence(int start, int end, Text statement, Text speaker, Text date, Modality modality) {
        /** Equal for sentences that say the same, in one voice and at one time, under this title. */
        public List<String> gist(Text title) {
            return List.of(statement.shown(), speaker.shown(), date.shown(), title.shown());
        }
    }

    /** Only what is stated can contradict anything. */
    enum Modality {
        STATED,
        /** A plan, a hope or a possibility. */
        PLANNED,
        CONDITIONAL,
        QUESTION,
        /** Another's word, which the text passes on and does not take up. */
        QUOTED
    }

    /** All the sentences have been read. The pairs follow, likeliest first. */
    @Recorded(type = "pairs_proposed", by = RECORDER)
    record PairsProposed(int pairs) implements ProseEvent {}

    /**
     * @param grounded whether the judge has heads
     * @param critic the one that overruled the answer, if any did
     * @param question the key under which a later run finds the answer, unless it was reused
     * @param reused the entry that first had the answer
     */
    @Recorded(type = "pair_weighed", by = CRITIC)
    record PairWeighed(
            int passage,
            int statement,
            Probabilities answer,
            boolean grounded,
            @Nullable String critic,
            @Nullable Text question,
            @Nullable Long reused)
            implements ProseEvent {}

    /**
     * Two sentences that do not agree.
     *
     * @param first the general one of an exception, and the earlier one of a change
     * @param denial whether one denies what the other affirms, and does not give another value
     * @param matter the words that they share
     * @param assumes the names that must be one for it to hold: two pairs at most
     */
    @Recorded(type = "pair_ruled", by = CRITIC)
    record PairRuled(
            Outcome outcome, Side first, Side second, boolean denial, Text subject, Text matter, List<Alias> assumes)
            implements ProseEvent, Separable {}

    enum Outcome {
        CONTRADICTION,
        EXCEPTION,
        CHANGE
    }

    /**
     * @param time that it speaks of, or else at which it was said; empty if neither is known
     * @param differs its words that the other does not go along with
     */
    record Side(int sentence, Text time, List<Text> differs) {}

    record Alias(Text name, Text other, Merge.Reason reason) {}
}
