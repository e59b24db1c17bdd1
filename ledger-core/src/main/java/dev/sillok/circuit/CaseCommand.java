package dev.sillok.circuit;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What can be asked of a case. Each is one commit. */
public sealed interface CaseCommand {
    /** Freezes the claim and plans its probes. */
    record OpenCase(Brief brief) implements CaseCommand {}

    /**
     * Closes a round with what the ports proposed.
     *
     * @param answers one for each offer that the budget reaches, in order
     */
    record CloseRound(Brief brief, int round, List<Offer> offers, List<Answer> answers) implements CaseCommand {}

    /** Stops a case whose time is spent. */
    record TimeOut() implements CaseCommand {}

    /**
     * Stops a case with an error, opening it first if need be.
     *
     * @param rejected whether a proposal broke a rule, as against never arriving
     */
    record FailCase(Brief brief, StopReason reason, String error, boolean rejected) implements CaseCommand {}

    /** A passage that the retriever found for a probe. */
    record Offer(int probe, @Nullable Integer gap, Retriever.Reach reach, Retriever.Passage passage) {}

    record Answer(Judge.Identity judge, Probabilities probabilities) {}
}
