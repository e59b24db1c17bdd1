package dev.sillok.record;

import static dev.sillok.ledger.Role.RECORDER;
import static java.util.Objects.requireNonNullElse;

import dev.sillok.circuit.Caps;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.Recorded;
import org.jspecify.annotations.Nullable;

/** What happens in {@code queue/RUN}. */
public sealed interface QueueEvent extends Event {
    /**
     * What the submitter asked of whoever judges the run.
     *
     * @param calls its cap on calls to a language model
     * @param tokens its cap on tokens
     * @param fresh whether earlier runs' answers are not to be reused
     * @param offline whether nothing is to be fetched
     */
    @Recorded(type = "run_queued", by = RECORDER)
    record RunQueued(@Nullable Integer calls, @Nullable Long tokens, boolean fresh, boolean offline)
            implements QueueEvent {
        /** The largest number that an entry can hold. */
        private static final long MOST_TOKENS = (1L << 53) - 1;

        public static RunQueued of(Caps caps, boolean fresh, boolean offline) {
            return new RunQueued(
                    caps.calls() == Caps.NONE.calls() ? null : caps.calls(),
                    caps.tokens() > MOST_TOKENS ? null : caps.tokens(),
                    fresh,
                    offline);
        }

        public Caps caps() {
            return new Caps(
                    requireNonNullElse(calls, Caps.NONE.calls()), requireNonNullElse(tokens, Caps.NONE.tokens()));
        }
    }

    /** One worker's share: a claim, or without one the whole run. */
    @Recorded(type = "share_queued", by = RECORDER)
    record ShareQueued(@Nullable Integer claim) implements QueueEvent {}

    /** The claim's words or sources were redacted, so its case will never stop, and the run need not wait for it. */
    @Recorded(type = "claim_dropped", by = RECORDER)
    record ClaimDropped(int claim) implements QueueEvent {}

    /** The workers can neither finish the run nor record why. It stays open. */
    @Recorded(type = "run_abandoned", by = RECORDER)
    record RunAbandoned() implements QueueEvent {}
}
