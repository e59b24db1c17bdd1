package dev.sillok.circuit;

import static dev.sillok.ledger.Role.CRITIC;

import dev.sillok.ledger.Event;
import dev.sillok.ledger.Recorded;
import dev.sillok.ledger.Text;
import dev.sillok.snapshot.Span;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What happens in the case of one claim. Probes, passages and gaps are numbered from zero within the case. No event
 * repeats a source's words: they are named by span, so that redacting the source removes them all.
 */
public sealed interface CaseEvent extends Event {
    /** The wording, cutoff and budget are fixed, and nothing later changes them. */
    @Recorded(type = "claim_frozen", by = CRITIC)
    record ClaimFrozen(Text claim, @Nullable Instant cutoff, Budget budget) implements CaseEvent {}

    /** A statement to put to the sources. Probe 0 is the whole claim; the others are its separable parts. */
    @Recorded(type = "probe_planned", by = CRITIC)
    record ProbePlanned(int probe, Text statement) implements CaseEvent {}

    /**
     * The retriever offered a passage for a probe, in answer to a gap if there is one. It is weighed in the same
     * commit, unless the budget does not reach it.
     *
     * @param spans all that the judge reads, in order
     * @param key those of them that bear on the probe, weightiest first; the rest are context
     */
    @Recorded(type = "passage_retrieved", by = CRITIC)
    record PassageRetrieved(
            int round,
            int passage,
            int probe,
            @Nullable Integer gap,
            Retriever.Reach reach,
            List<Span> spans,
            List<Span> key)
            implements CaseEvent {}

    /** The judge's answer, stored so that replay never calls a model. */
    @Recorded(type = "passage_weighed", by = CRITIC)
    record PassageWeighed(int passage, Judge.Identity judge, Probabilities answer) implements CaseEvent {}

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

    /** A retriever's or judge's proposal broke a rule, and nothing of it was kept. */
    @Recorded(type = "proposal_rejected", by = CRITIC)
    record ProposalRejected(int round, Text reason) implements CaseEvent {}

    /** The verdict after a round. A later one replaces it. */
    @Recorded(type = "verdict_reached", by = CRITIC)
    record VerdictReached(int round, Verdict verdict, Map<Verdict, Double> probabilities, List<Evidence> evidence)
            implements CaseEvent {}

    /** The case's last event. With an error, the claim's verdict is {@code error}, whatever was reached before. */
    @Recorded(type = "case_stopped", by = CRITIC)
    record CaseStopped(StopReason reason, @Nullable Text error) implements CaseEvent {}
}
