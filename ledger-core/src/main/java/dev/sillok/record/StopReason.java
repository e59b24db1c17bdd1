package dev.sillok.record;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.regex.Pattern;

/** Why work on a claim ended. The ledger takes any word, so a new reason is no change of format. */
public record StopReason(@JsonValue String word) {
    private static final Pattern WORD = Pattern.compile("[a-z_]{1,64}");

    /** The claim is settled: supported, contradicted or conflicting. A trace has its origin too, and nothing unread. */
    public static final StopReason COMPLETE = new StopReason("complete");

    /** Gaps are open, and the sources hold nothing more to read for them. */
    public static final StopReason SOURCES_EXHAUSTED = new StopReason("sources_exhausted");

    /** No source was admitted, so the claim was not checked. */
    public static final StopReason NO_SOURCES = new StopReason("no_sources");

    public static final StopReason ROUND_BUDGET = new StopReason("round_budget");

    public static final StopReason DOCUMENT_BUDGET = new StopReason("document_budget");

    public static final StopReason CALL_BUDGET = new StopReason("call_budget");

    public static final StopReason TIME_BUDGET = new StopReason("time_budget");

    /** The whole run's cap on calls to a language model is reached. */
    public static final StopReason MODEL_CALL_BUDGET = new StopReason("model_call_budget");

    /** Its cap on tokens is. */
    public static final StopReason TOKEN_BUDGET = new StopReason("token_budget");

    /** The run was cancelled first. Like an error, it leaves the claim with no verdict. */
    public static final StopReason CANCELLED = new StopReason("cancelled");

    public static final StopReason PROVIDER_ERROR = new StopReason("provider_error");

    public static final StopReason DECOMPOSER_ERROR = new StopReason("decomposer_error");

    public static final StopReason SPLITTER_ERROR = new StopReason("splitter_error");

    public static final StopReason RETRIEVER_ERROR = new StopReason("retriever_error");

    public static final StopReason JUDGE_ERROR = new StopReason("judge_error");

    /** Its workers failed or died each time that they took it up. */
    public static final StopReason WORKER_ERROR = new StopReason("worker_error");

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public StopReason {
        if (!WORD.matcher(word).matches()) {
            throw new IllegalArgumentException("a stop reason is a plain lower-case word");
        }
    }

    public boolean isBudget() {
        return word.endsWith("_budget");
    }

    @Override
    public String toString() {
        return word;
    }
}
