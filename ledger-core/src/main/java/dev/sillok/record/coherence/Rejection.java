package dev.sillok.record.coherence;

/** A row that could not be a claim, as it was written. */
public record Rejection(int line, String reason, String row) {}
