package dev.sillok.text.grammar;

/** The parts of speech of the Penn Treebank, with the rarest merged. */
public enum Tag {
    /** "and" */
    CC,
    /** "18" */
    CD,
    /** "the" */
    DT,
    /** The "there" of "there is". */
    EX,
    /** "in", "because" */
    IN,
    /** "large" */
    JJ,
    /** "larger", "largest" */
    JJR,
    /** "may" */
    MD,
    /** "ferry" */
    NN,
    /** "ferries" */
    NNS,
    /** "Orlow" */
    NNP,
    /** The "Mills" of "Prewitt Mills". */
    NNPS,
    /** "'s" */
    POS,
    /** "it" */
    PRP,
    /** "its" */
    PRPS,
    /** "often" */
    RB,
    /** The "up" of "give up". */
    RP,
    TO,
    /** "yes", "oh" */
    UH,
    /** "take", after "to" or as an order. */
    VB,
    /** "took" */
    VBD,
    /** "taking" */
    VBG,
    /** "taken" */
    VBN,
    /** The "take" of "they take". */
    VBP,
    /** "takes" */
    VBZ,
    /** "which" */
    WDT,
    /** "who" */
    WP,
    /** "where" */
    WRB,
    COMMA,
    STOP,
    /** Also a semicolon or a dash. */
    COLON,
    HYPH,
    OPEN,
    CLOSE,
    QUOTE,
    SYM;

    /** Whether it is a verb with a tense, as a clause needs. */
    public boolean isFinite() {
        return this == VBD || this == VBP || this == VBZ || this == MD;
    }

    public boolean isVerb() {
        return isFinite() || this == VB || this == VBG || this == VBN;
    }

    public boolean isName() {
        return this == NNP || this == NNPS;
    }

    public boolean isNoun() {
        return isName() || this == NN || this == NNS;
    }
}
