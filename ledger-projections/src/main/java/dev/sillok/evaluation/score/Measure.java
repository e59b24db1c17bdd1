package dev.sillok.evaluation.score;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.sillok.ledger.Words;

/** What is measured of verdicts against labels. {@code docs/reference/evaluating.md} defines each. */
public enum Measure {
    BALANCED_ACCURACY,
    RECALL,
    WRONGLY_SUPPORTED,
    SUPPORTED_DISPUTED,
    /** Of the claims that are not supported, those that were checked and not passed. */
    SPECIFICITY,
    ACCURACY,
    /** Supported, contradicted, or neither. */
    THREE_WAY_ACCURACY,
    MACRO_F1,
    EVIDENCE_PRECISION,
    EVIDENCE_RECALL,
    ECE10,
    BRIER;

    @JsonValue
    public String key() {
        return this == ECE10 ? name() : Words.of(this);
    }
}
