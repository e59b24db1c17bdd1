package dev.sillok.circuit;

/** A judge's belief in each {@link Stance}. The three add up to one. */
public record Probabilities(double supports, double contradicts, double neutral) {}
