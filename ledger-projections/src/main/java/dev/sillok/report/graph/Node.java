package dev.sillok.report.graph;

import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.Fact;
import java.util.List;
import java.util.stream.Stream;

/** An event in the graph, and the entry that says who asserted it and when. */
public record Node<E extends Event>(Entry entry, E event) {
    static <E extends Event> Stream<Node<E>> select(List<Fact> facts, Class<E> type) {
        return facts.stream()
                .filter(fact -> type.isInstance(fact.event()))
                .map(fact -> new Node<>(fact.entry(), type.cast(fact.event())));
    }
}
