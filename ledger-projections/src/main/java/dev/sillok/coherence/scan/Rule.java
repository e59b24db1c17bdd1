package dev.sillok.coherence.scan;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.sillok.record.coherence.StructuredClaim;

/** Each fires on two stated claims with one subject, relation, role and scope, that overlap in time. */
public enum Rule {
    /** The subject gives a functional relation two values. */
    UNIQUENESS("R1_uniqueness"),
    /** The subject affirms and denies one thing. */
    POLARITY("R2_polarity"),
    /** Either of those, in what is said about the subject. */
    RECEPTION("R3_reception");

    /** How the detail of a reception finding opens and closes. */
    public static final String ON_THE_RECORD = "The record is inconsistent: ";

    public static final String NOT_THE_SUBJECT =
            " This is a fault of the record, and is not a claim about the subject.";

    private final String label;

    Rule(String label) {
        this.label = label;
    }

    static Rule of(Clash clash, StructuredClaim.Voice role) {
        if (role == StructuredClaim.Voice.ADDRESSEE) {
            return RECEPTION;
        }
        return clash == Clash.UNIQUENESS ? UNIQUENESS : POLARITY;
    }

    @JsonValue
    public String label() {
        return label;
    }
}
