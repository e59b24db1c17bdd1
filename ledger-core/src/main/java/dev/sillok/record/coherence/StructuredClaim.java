package dev.sillok.record.coherence;

import org.jspecify.annotations.Nullable;

/**
 * A subject, a relation and an object, and who says so of when.
 *
 * @param span where its source says so, if that is known
 */
public record StructuredClaim(
        String id,
        String subject,
        String relation,
        String object,
        Period period,
        Polarity polarity,
        Modality modality,
        Voice role,
        Scope scope,
        String source,
        @Nullable Extent span) {
    public enum Polarity {
        AFFIRM,
        DENY
    }

    /** Only what is stated can contradict anything. */
    public enum Modality {
        STATED,
        HYPOTHETICAL,
        CONDITIONAL,
        QUESTION
    }

    /** The subject's role in the claim. */
    public enum Voice {
        /** It is said about the subject. */
        ADDRESSEE,
        /** It is the subject's own word, which is never assumed. */
        UTTERER
    }

    /** Code points {@code [start, end)} of a source. */
    public record Extent(int start, int end) {
        public boolean liesWithin(int length) {
            return 0 <= start && start < end && end <= length;
        }
    }

    /** With the defaults: affirmed, stated, said about the subject, and with no scope. */
    public StructuredClaim(String id, String subject, String relation, String object, Period period, String source) {
        this(
                id,
                subject,
                relation,
                object,
                period,
                Polarity.AFFIRM,
                Modality.STATED,
                Voice.ADDRESSEE,
                Scope.NONE,
                source,
                null);
    }
}
