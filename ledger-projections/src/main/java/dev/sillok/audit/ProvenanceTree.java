package dev.sillok.audit;

import static java.util.stream.Collectors.toSet;

import dev.sillok.record.CaseEvent.OriginFound;
import dev.sillok.record.CaseEvent.SourcesReceived;
import dev.sillok.record.CaseEvent.TaskAnswered;
import dev.sillok.record.CaseEvent.TaskOpened;
import dev.sillok.record.CaseEvent.VerdictReopened;
import dev.sillok.record.CaseEvent.WorldAssessed;
import dev.sillok.record.CaseEvent.WorldObjected;
import dev.sillok.record.LineageEvent.Edge;
import dev.sillok.record.TrailStep;
import dev.sillok.report.graph.CaseGraph;
import dev.sillok.report.graph.EvidenceGraph;
import dev.sillok.report.graph.Node;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Follows a claim's world verdict back through its origins, the edges that led to them, and the tasks that brought them. */
record ProvenanceTree(EvidenceGraph graph, CaseGraph claim, Narrator narrator) {
    Optional<Cause> world() {
        return claim.last(WorldAssessed.class)
                .filter(unused -> !claim.hasFailed())
                .map(this::world);
    }

    private Cause world(Node<WorldAssessed> node) {
        Stream<Stream<Cause>> causes = Stream.of(
                leaves(claim.all(WorldObjected.class)),
                leaves(claim.all(OriginFound.class)),
                leaves(edges(node.event())),
                leaves(claim.all(VerdictReopened.class)),
                claim.all(TaskOpened.class).map(this::task),
                leaves(claim.all(SourcesReceived.class)));
        return Cause.of(node, narrator, causes.flatMap(Function.identity()).toList());
    }

    private Stream<Node<Edge>> edges(WorldAssessed world) {
        Set<Integer> passed = world.trail().stream().map(TrailStep::snapshot).collect(toSet());
        return graph.edges(claim)
                .filter(node -> passed.contains(node.event().from())
                        && (passed.contains(node.event().to())
                                || world.missing().contains(node.event())));
    }

    private Cause task(Node<TaskOpened> task) {
        return Cause.of(
                task,
                narrator,
                leaves(claim.all(TaskAnswered.class)
                                .filter(receipt ->
                                        receipt.event().task() == task.event().task()))
                        .toList());
    }

    private Stream<Cause> leaves(Stream<? extends Node<?>> nodes) {
        return nodes.map(node -> Cause.of(node, narrator, List.of()));
    }
}
