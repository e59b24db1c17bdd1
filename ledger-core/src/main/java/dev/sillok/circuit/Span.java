package dev.sillok.circuit;

/** Code points {@code [start, end)} of the snapshot with this number in its run. */
public record Span(int snapshot, int start, int end) {}
