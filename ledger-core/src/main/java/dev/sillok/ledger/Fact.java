package dev.sillok.ledger;

/** An event, with the entry that records it. */
public record Fact(Entry entry, Event event) {}
