package dev.sillok.circuit;

/** Why work on a claim ended. */
public enum StopReason {
    /** The claim is settled: supported, contradicted or conflicting. */
    COMPLETE,
    /** Gaps are open, and the sources hold nothing more to read for them. */
    SOURCES_EXHAUSTED,
    /** No source was admitted, so the claim was not checked. */
    NO_SOURCES,
    ROUND_BUDGET,
    DOCUMENT_BUDGET,
    CALL_BUDGET,
    TIME_BUDGET,
    DECOMPOSER_ERROR,
    RETRIEVER_ERROR,
    JUDGE_ERROR
}
