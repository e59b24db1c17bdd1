package dev.sillok.graph;

import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Event;

/** An event in the graph, and the entry that says who asserted it and when. */
public record Node<E extends Event>(Entry entry, E event) {}
