package dev.sillok.audit;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.sillok.ledger.Words;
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
import dev.sillok.report.output.Show;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Follows a claim's world verdict back through its origins, the edges that led to them, and the tasks that brought them. */
final class ProvenanceTree {
    private final EvidenceGraph graph;
    private final CaseGraph claim;

    ProvenanceTree(EvidenceGraph graph, CaseGraph claim) {
        this.graph = graph;
        this.claim = claim;
    }

    Optional<Cause> world() {
        return claim.last(WorldAssessed.class)
                .filter(unused -> !claim.hasFailed())
                .map(node -> {
                    WorldAssessed world = node.event();
                    var causes = new ArrayList<Cause>();
                    claim.all(WorldObjected.class)
                            .forEach(objection -> causes.add(leaf(
                                    objection,
                                    objection.event().critic() + ": "
                                            + ids(objection.event().snapshots()))));
                    claim.all(OriginFound.class)
                            .forEach(found -> causes.add(leaf(
                                    found,
                                    "%s, an %s: “%s”"
                                            .formatted(
                                                    graph.sourceId(found.event().snapshot()),
                                                    Show.words(found.event().nature()),
                                                    graph.quote(found.event().basis())))));
                    causes.addAll(edges(world));
                    claim.all(VerdictReopened.class)
                            .forEach(reopened -> causes.add(leaf(
                                    reopened,
                                    "by " + graph.sourceId(reopened.event().by()))));
                    claim.all(TaskOpened.class).forEach(task -> causes.add(task(task)));
                    claim.all(SourcesReceived.class)
                            .forEach(received -> causes.add(leaf(
                                    received,
                                    "in intake " + received.event().intake() + ": "
                                            + ids(received.event().snapshots()))));
                    return Cause.of(
                            node,
                            "%s, %s, %s"
                                    .formatted(
                                            Words.of(world.verdict()),
                                            Words.of(world.consensus()),
                                            Words.count(world.independent(), "independent origin")),
                            causes);
                });
    }

    private List<Cause> edges(WorldAssessed world) {
        Set<Integer> passed = world.trail().stream().map(TrailStep::snapshot).collect(toSet());
        return graph.edges(claim)
                .filter(node -> passed.contains(node.event().from())
                        && (passed.contains(node.event().to())
                                || world.missing().contains(node.event())))
                .map(node -> {
                    Edge edge = node.event();
                    String upstream = edge.to() != null
                            ? graph.sourceId(edge.to())
                            : edge.locator() == null ? "a source that it does not name" : graph.locator(edge.locator());
                    return leaf(
                            node,
                            "%s %s %s (%s)"
                                    .formatted(
                                            graph.sourceId(edge.from()),
                                            Words.of(edge.kind()),
                                            upstream,
                                            Words.of(edge.status())));
                })
                .toList();
    }

    private Cause task(Node<TaskOpened> task) {
        List<Cause> receipts = claim.all(TaskAnswered.class)
                .filter(receipt -> receipt.event().task() == task.event().task())
                .map(receipt -> leaf(
                        receipt,
                        (Words.of(receipt.event().status()) + " "
                                        + ids(receipt.event().snapshots()))
                                .strip()))
                .toList();
        return Cause.of(task, Words.of(task.event().action()) + " " + graph.about(task.event()), receipts);
    }

    private String ids(List<Integer> snapshots) {
        return snapshots.stream().map(graph::sourceId).collect(joining(", "));
    }

    private static Cause leaf(Node<?> node, String says) {
        return Cause.of(node, says, List.of());
    }
}
