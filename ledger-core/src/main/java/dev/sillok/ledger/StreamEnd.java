package dev.sillok.ledger;

/** The sequence and position of a stream's last event. */
public record StreamEnd(long sequence, long position) {}
