package dev.sillok.circuit;

/** The two questions that a case answers. */
public enum Layer {
    /** Do these sources say so? */
    EVIDENCE,
    /** Did it happen? */
    WORLD
}
