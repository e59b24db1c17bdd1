package dev.sillok.record;

/** Why work on a claim ended. */
public enum StopReason {
    /** The claim is settled: supported, contradicted or conflicting. A trace has its origin too, and nothing unread. */
    COMPLETE,
    /** Gaps are open, and the sources hold nothing more to read for them. */
    SOURCES_EXHAUSTED,
    /** No source was admitted, so the claim was not checked. */
    NO_SOURCES,
    ROUND_BUDGET,
    DOCUMENT_BUDGET,
    CALL_BUDGET,
    TIME_BUDGET,
    /** The whole run's cap on calls to a language model is reached. */
    MODEL_CALL_BUDGET,
    /** Its cap on tokens is. */
    TOKEN_BUDGET,
    /** The run was cancelled first. Like an error, it leaves the claim with no verdict. */
    CANCELLED,
    PROVIDER_ERROR,
    DECOMPOSER_ERROR,
    RETRIEVER_ERROR,
    JUDGE_ERROR,
    /** Its workers failed or died each time that they took it up. */
    WORKER_ERROR;

    public boolean isBudget() {
        return name().endsWith("_BUDGET");
    }
}
