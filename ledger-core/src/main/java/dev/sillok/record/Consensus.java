package dev.sillok.record;

/** How many independent origins state a claim. It never counts URLs or repeats. */
public enum Consensus {
    /** Two or more do, and none is against it. */
    ESTABLISHED,
    ISOLATED,
    /** Some do, and some are against it. */
    CONTESTED,
    UNSUPPORTED
}
