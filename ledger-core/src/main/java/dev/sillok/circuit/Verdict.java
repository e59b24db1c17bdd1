package dev.sillok.circuit;

/** What the admitted sources say about a claim. */
public enum Verdict {
    SUPPORTED,
    /** A separable part is stated, and the rest is not addressed. */
    PARTIAL,
    CONTRADICTED,
    /** There is evidence both ways. */
    CONFLICTING,
    UNRESOLVED,
    /** The check itself failed. */
    ERROR
}
