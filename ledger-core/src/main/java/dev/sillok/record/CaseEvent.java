package dev.sillok.record;

import static dev.sillok.ledger.Role.CRITIC;

import dev.sillok.circuit.Call;
import dev.sillok.circuit.Grounding;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Layer;
import dev.sillok.circuit.Probabilities;
import dev.sillok.circuit.Provider;
import dev.sillok.circuit.Retriever;
import dev.sillok.circuit.Stance;
import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.Recorded;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.coherence.Value;
import dev.sillok.snapshot.Span;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What happens in the case of one claim. Probes, passages, gaps and tasks are numbered from zero. A source's
 * words are named by span, or else packed apart, so that redacting the source removes them all.
 */
public sealed interface CaseEvent extends Event {
    /** The wording, cutoff and budget are fixed, and nothing later changes them. */
    @Recorded(type = "claim_frozen", revision = 2, by = CRITIC)
    record ClaimFrozen(Text claim, @Nullable Instant cutoff, Map<String, Integer> budget) implements CaseEvent {}

    /** A statement to put to the sources. Probe 0 is the whole claim; the others are its separable parts. */
    @Recorded(type = "probe_planned", by = CRITIC)
    record ProbePlanned(int probe, Text statement) implements CaseEvent {}

    /**
     * Provenance lacks something.
     *
     * @param snapshot the source that names it, or the one to read
     * @param locator where that source names it; a search without one is for the claim's origin
     */
    @Recorded(type = "task_opened", by = CRITIC)
    record TaskOpened(
            int task,
            Provider.Action action,
            int snapshot,
            @Nullable Span locator) implements CaseEvent {}

    /** The provider's receipt for a task that this intake issued. */
    @Recorded(type = "task_answered", by = CRITIC)
    record TaskAnswered(int intake, int task, Provider.Status status, List<Integer> snapshots) implements CaseEvent {}

    /** What it asked for is in hand, or no longer bears on the claim. */
    @Recorded(type = "task_resolved", by = CRITIC)
    record TaskResolved(int task) implements CaseEvent {}

    /** @param more whether the provider has anything still to come */
    @Recorded(type = "sources_received", by = CRITIC)
    record SourcesReceived(int intake, List<Integer> snapshots, boolean more) implements CaseEvent {}

    /** A direct path leads from the claim to this source, whose page says at the basis that it is an original. */
    @Recorded(type = "origin_found", by = CRITIC)
    record OriginFound(int snapshot, LineageEvent.Mark.Nature nature, Span basis) implements CaseEvent {}

    /** The claim has been followed through all that came by this intake. */
    @Recorded(type = "provenance_surveyed", by = CRITIC)
    record ProvenanceSurveyed(int intake, boolean located) implements CaseEvent {}

    /** A source has arrived that supersedes, corrects or lies upstream of what the verdicts rested on. */
    @Recorded(type = "verdict_reopened", by = CRITIC)
    record VerdictReopened(int by) implements CaseEvent {}

    /** One attempt at a language model, whether or not its reply could be used. */
    @Recorded(type = "model_called", by = CRITIC)
    record ModelCalled(int round, Call call) implements CaseEvent, Called {}

    /**
     * The retriever offered a passage for a probe, in answer to a gap if there is one. It is weighed in the same
     * commit, unless the budget does not reach it.
     *
     * @param search which of the round's searches found it
     * @param layer the verdict that it counts for; the world's may use the evidence too
     * @param spans all that the judge reads, in order
     * @param key those of them that bear on the probe, weightiest first; the rest are context
     */
    @Recorded(type = "passage_retrieved", by = CRITIC)
    record PassageRetrieved(
            int round,
            int search,
            int passage,
            int probe,
            @Nullable Integer gap,
            Layer layer,
            Retriever.Reach reach,
            List<Span> spans,
            List<Span> key)
            implements CaseEvent {}

    /**
     * The judge's answer, stored so that replay never calls a model.
     *
     * @param quoted the passage's spans in which its quotes were found
     * @param question the key by which the answer can be found again, if the judge was asked
     * @param reused the position of the entry that it was taken from, if not
     */
    @Recorded(type = "passage_weighed", revision = 2, by = CRITIC)
    record PassageWeighed(
            int passage,
            Judge.Identity judge,
            Probabilities answer,
            List<Span> quoted,
            @Nullable Text question,
            @Nullable Long reused,
            @Nullable Grounding grounding)
            implements CaseEvent {
        /** How many characters of a question's key stand for its statement. */
        public static final int STATEMENT_KEY = 2 * Hash.BYTES;
    }

    /** The passage opens with "she" or "the film" and names nobody, so it was read as about the claim's subject. */
    @Recorded(type = "subject_assumed", by = CRITIC)
    record SubjectAssumed(int passage, Text subject, Span opening) implements CaseEvent {}

    /**
     * A code critic overruled the judge on one passage, or bore out a contradiction by naming the words at fault.
     *
     * @param critic which one, such as {@code number}
     * @param claimed the words of the claim that it is about
     * @param found where the passage says otherwise, if it does
     */
    @Recorded(type = "critic_objected", by = CRITIC)
    record CriticObjected(
            int passage,
            String critic,
            Stance stance,
            Text claimed,
            @Nullable Span found) implements CaseEvent {}

    /**
     * Something is not stated in what was read so far.
     *
     * @param action {@code search} for a probe that is unanswered, {@code confirm} for words that a critic missed
     */
    @Recorded(type = "gap_opened", by = CRITIC)
    record GapOpened(int gap, int probe, String action, Text about) implements CaseEvent {}

    @Recorded(type = "gap_resolved", by = CRITIC)
    record GapResolved(int gap, int passage) implements CaseEvent {}

    /** A plug-in's proposal broke a rule, and nothing of it was kept. */
    @Recorded(type = "proposal_rejected", by = CRITIC)
    record ProposalRejected(int round, Text reason) implements CaseEvent {}

    /**
     * The verdict after a round. A later one replaces it.
     *
     * @param doubt null only in a run of 0.1.0
     */
    @Recorded(type = "verdict_reached", revision = 2, by = CRITIC)
    record VerdictReached(
            int round,
            Verdict verdict,
            Map<Verdict, Double> probabilities,
            List<Evidence> evidence,
            @Nullable Doubt doubt)
            implements CaseEvent {}

    /** A world critic's reason not to take these sources at their word, such as {@code retracted}. */
    @Recorded(type = "world_objected", by = CRITIC)
    record WorldObjected(int objection, String critic, List<Integer> snapshots) implements CaseEvent {}

    /**
     * Whether it happened. A later one replaces it.
     *
     * @param independent how many of the voices state the claim
     * @param origins the originals that a direct path leads to
     * @param missing the edges on the trail whose upstream is not in hand
     * @param objections those of the world critics that still hold
     */
    @Recorded(type = "world_assessed", by = CRITIC)
    record WorldAssessed(
            Verdict verdict,
            Consensus consensus,
            int independent,
            List<Integer> origins,
            List<Voice> voices,
            List<TrailStep> trail,
            List<LineageEvent.Edge> missing,
            List<Integer> objections,
            List<Evidence> evidence)
            implements CaseEvent {}

    /**
     * What is wrong with the claim's citations. A later one replaces it.
     *
     * @param idle those among several that back nothing in it
     * @param elsewhere where sources that it does not cite state it, if its own do not
     */
    @Recorded(type = "citations_assessed", by = CRITIC)
    record CitationsAssessed(List<Integer> idle, List<Evidence> elsewhere) implements CaseEvent {}

    /** What a quote of the verdict is to be read with: its headings, lead-in or speaker, or its table's caption and header. */
    @Recorded(type = "quote_placed", by = CRITIC)
    record QuotePlaced(Span quote, List<Span> context) implements CaseEvent {}

    /**
     * The figures of the claimed kind that one source on the trail gives. It repeats the source's words, so it is redacted with it.
     *
     * @param changed whether they differ from those of the source that led to it
     * @param value the figure that it gives in place of the claim's one, spelt alike for all sources that agree
     */
    @Recorded(type = "figures_read", by = CRITIC)
    record FiguresRead(
            int snapshot,
            List<Text> figures,
            boolean changed,
            @Nullable Text value) implements CaseEvent, Separable {}

    /**
     * A quote of the verdict, as a structured claim about its probe. With no slot, it affirms or denies the probe whole.
     */
    @Recorded(type = "evidence_structured", by = CRITIC)
    record EvidenceStructured(
            int probe, Span span, Stance stance, @Nullable Slot slot) implements CaseEvent, Separable {
        /**
         * What a quote gives in place of its probe's one figure or date.
         *
         * @param subject the probe, with that left out
         * @param value the object as a {@link Value}, if it is one
         */
        public record Slot(
                Text subject, Text object, @Nullable Text value) {}
    }

    /** A round found nothing that had not been read. */
    @Recorded(type = "search_exhausted", by = CRITIC)
    record SearchExhausted(int round) implements CaseEvent {}

    @Recorded(type = "budget_spent", revision = 2, by = CRITIC)
    record BudgetSpent(StopReason reason) implements CaseEvent {}

    /** The case's last event. With an error, the claim's verdict is {@code error}, whatever was reached before. */
    @Recorded(type = "case_stopped", revision = 2, by = CRITIC)
    record CaseStopped(StopReason reason, @Nullable Text error) implements CaseEvent {}
}
