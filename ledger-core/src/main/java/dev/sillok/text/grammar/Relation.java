package dev.sillok.text.grammar;

/** What a word is to its head, in the terms of ClearNLP's dependencies. */
public enum Relation {
    ROOT,
    /** A subject. */
    NSUBJ,
    /** The "there" of "there is". */
    EXPL,
    /** An object. */
    DOBJ,
    /** What something is said to be. */
    ATTR,
    AUX,
    NEG,
    PREP,
    /** What follows a preposition. */
    POBJ,
    /** The second of "A and B", whose head is the first. */
    CONJ,
    CC,
    /** "either", "both" */
    PRECONJ,
    /** "Voss, an engineer" */
    APPOS,
    /** "Voss, who built it" */
    RELCL,
    /** "the dam built by Voss" */
    ACL,
    /** A clause that says when, why or if. */
    ADVCL,
    /** A clause that is said or thought. */
    CCOMP,
    /** "wants to leave" */
    XCOMP,
    /** The word that opens a subordinate clause. */
    MARK,
    ADVMOD,
    DET,
    POSS,
    /** An adjective, number or noun before a noun. */
    MOD,
    PUNCT,
    /** Anything else. */
    DEP
}
