package dev.sillok.report.graph;

import static java.util.stream.Collectors.groupingBy;

import dev.sillok.record.LineageEvent.Edge;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Which of a claim's sources draws on which. */
public final class Upstreams {
    private final Map<Integer, List<Edge>> from;
    private final Map<Integer, List<Edge>> copies;

    Upstreams(Stream<Edge> all) {
        List<Edge> edges = all.filter(edge -> edge.to() != null
                        && edge.kind() != Edge.Kind.SHARES_PUBLISHER
                        && edge.kind() != Edge.Kind.REVISES)
                .toList();
        from = edges.stream().collect(groupingBy(Edge::from));
        copies = edges.stream()
                .filter(edge -> edge.kind() == Edge.Kind.REPRINTS || edge.kind() == Edge.Kind.DERIVES)
                .collect(groupingBy(Edge::to));
    }

    public Stream<Edge> from(int source) {
        return from.getOrDefault(source, List.of()).stream();
    }

    public Stream<Edge> copiesOf(int source) {
        return copies.getOrDefault(source, List.of()).stream();
    }
}
