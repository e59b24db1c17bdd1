package dev.sillok.circuit;

import dev.sillok.ledger.Content;
import dev.sillok.ledger.transparency.Hash;
import org.jspecify.annotations.Nullable;

/**
 * One attempt to have a language model answer.
 *
 * @param key the hash of the model's name, the instructions, the schema and the text
 * @param prompt all that the model was sent
 * @param reply what it wrote, if anything; never a server's error page
 * @param status the HTTP status or exit code of an attempt that failed
 */
public record Call(
        Hash key,
        String route,
        String model,
        Content prompt,
        @Nullable Content reply,
        Outcome outcome,
        @Nullable Integer status,
        Usage usage) {

    public enum Outcome {
        ANSWERED,
        /** A recorded reply stood in, and no model was called. */
        REUSED,
        REFUSED,
        CUT_OFF,
        /** The reply broke its schema, or a rule such as that quotes are in the text. */
        REJECTED,
        RATE_LIMITED,
        TIMED_OUT,
        /** Only recorded replies were allowed, and there is none. */
        NOT_RECORDED,
        FAILED
    }

    /** Tokens, as the route reported them. What it did not report is null, never zero. */
    public record Usage(
            @Nullable Integer inputTokens,
            @Nullable Integer outputTokens,
            @Nullable Integer cachedInputTokens,
            @Nullable Integer reasoningTokens) {
        public static final Usage UNKNOWN = new Usage(null, null, null, null);
        public static final Usage NONE = new Usage(0, 0, 0, 0);
    }

    public boolean reachedAModel() {
        return outcome != Outcome.REUSED && outcome != Outcome.NOT_RECORDED;
    }
}
