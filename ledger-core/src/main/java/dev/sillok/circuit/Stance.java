package dev.sillok.circuit;

/** How one passage bears on one statement. */
public enum Stance {
    SUPPORTS,
    CONTRADICTS,
    NEUTRAL
}
