package dev.sillok.record;

import static dev.sillok.ledger.Role.CRITIC;
import static dev.sillok.ledger.Role.RECORDER;

import dev.sillok.circuit.Call;
import dev.sillok.circuit.Probabilities;
import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.Recorded;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.snapshot.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a head-to-head adds to its run, once the circuit has closed it. */
public sealed interface HeadToHeadEvent extends Event {
    @Recorded(type = "bare_called", by = CRITIC, afterClose = true)
    record BareCalled(int claim, Call call) implements HeadToHeadEvent, Called {}

    /**
     * @param answers the judge's, one for each chunk
     * @param basis the chunk that decided, unless the verdict is {@code unresolved}
     */
    @Recorded(type = "bare_answered", by = CRITIC, afterClose = true)
    record BareAnswered(
            int claim,
            List<Span> chunks,
            List<Probabilities> answers,
            Verdict verdict,
            @Nullable Span basis) implements HeadToHeadEvent {}

    /** It counts as wrong, and is never asked again. */
    @Recorded(type = "bare_failed", by = CRITIC, afterClose = true)
    record BareFailed(int claim, Text reason) implements HeadToHeadEvent {}

    /**
     * @param gold the file that was registered, kept from now on so that the result can be replayed
     * @param result the hash of the result as JSON
     */
    @Recorded(type = "contest_scored", by = RECORDER, afterClose = true)
    record HeadToHeadScored(Content gold, Hash result, long bareRight, long circuitRight, boolean won)
            implements HeadToHeadEvent {}
}
