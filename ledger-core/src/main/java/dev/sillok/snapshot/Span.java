package dev.sillok.snapshot;

/** Code points {@code [start, end)} of the snapshot with this number in its run. */
public record Span(int snapshot, int start, int end) {}
