package dev.sillok.record.coherence;

/** A declared relation. One that is not declared is multi. */
public record Relation(String label, Cardinality cardinality) {
    public enum Cardinality {
        /** A subject has one value for it at a time. */
        FUNCTIONAL,
        MULTI
    }
}
