package dev.sillok.check.llm;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.circuit.Call.Outcome;
import dev.sillok.circuit.Call.Usage;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What a route got for one request.
 *
 * @param text what the model wrote
 * @param why what went wrong, in Sillok's own words
 * @param retryAfter null unless another attempt may help; then the server's Retry-After, or empty
 */
record Attempt(
        Outcome outcome,
        String text,
        Usage usage,
        @Nullable Integer status,
        String why,
        @Nullable String retryAfter) {
    static final int MOST_BYTES = 8 << 20;
    static final Attempt TOO_LONG = failed(Outcome.CUT_OFF, null, "the reply is over the limit of 8 MiB");
    static final String NO_CREDIT = "the account has run out of credit or quota";
    static final String RENAMED_LIMIT = "the server refused the limit on the reply's tokens";

    static Attempt answered(String text, Usage usage) {
        return new Attempt(Outcome.ANSWERED, text, usage, null, "", null);
    }

    static Attempt refused(String text, Usage usage) {
        return new Attempt(Outcome.REFUSED, text, usage, null, "the model refused", null);
    }

    static Attempt cutOff(String text, Usage usage) {
        return new Attempt(Outcome.CUT_OFF, text, usage, null, "the reply was cut off (see --max-reply-tokens)", null);
    }

    static Attempt unfinished(Usage usage) {
        return new Attempt(Outcome.FAILED, "", usage, null, "the model ended without a plain answer", null);
    }

    static Attempt timedOut(Duration limit) {
        return failed(Outcome.TIMED_OUT, null, "no reply came within " + limit.toSeconds() + " s (see --timeout)");
    }

    static Attempt failed(Outcome outcome, @Nullable Integer status, String why) {
        return new Attempt(outcome, "", Usage.UNKNOWN, status, why, null);
    }

    Attempt retriedAfter(String header) {
        return new Attempt(outcome, text, usage, status, why, header);
    }

    /** A count of tokens, unless the route gave none that makes sense. */
    static @Nullable Integer tokens(JsonNode count) {
        return count.isInt() && count.intValue() >= 0 ? count.intValue() : null;
    }
}
