package dev.sillok.report.graph;

import dev.sillok.ledger.Fact;
import dev.sillok.record.CaseEvent;
import dev.sillok.record.CaseEvent.CaseStopped;
import dev.sillok.record.CaseEvent.GapOpened;
import dev.sillok.record.CaseEvent.GapResolved;
import dev.sillok.record.CaseEvent.TaskOpened;
import dev.sillok.record.CaseEvent.TaskResolved;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One claim's part of the graph. */
public final class CaseGraph {
    private final Node<ClaimSubmitted> claim;
    private final List<Fact> steps = new ArrayList<>();

    CaseGraph(Node<ClaimSubmitted> claim) {
        this.claim = claim;
    }

    void add(Fact step) {
        steps.add(step);
    }

    public Node<ClaimSubmitted> claim() {
        return claim;
    }

    public List<CaseEvent> events() {
        return steps.stream().map(step -> (CaseEvent) step.event()).toList();
    }

    public <E extends CaseEvent> Stream<Node<E>> all(Class<E> type) {
        return Node.select(steps, type);
    }

    public <E extends CaseEvent> Optional<Node<E>> last(Class<E> type) {
        return all(type).reduce((earlier, later) -> later);
    }

    /** Whether it stopped with an error, which voids whatever it had reached. */
    public boolean hasFailed() {
        return all(CaseStopped.class).anyMatch(stop -> stop.event().error() != null);
    }

    public List<GapOpened> openGaps() {
        Set<Integer> resolved =
                all(GapResolved.class).map(node -> node.event().gap()).collect(Collectors.toSet());
        return all(GapOpened.class)
                .map(Node::event)
                .filter(gap -> !resolved.contains(gap.gap()))
                .toList();
    }

    public List<TaskOpened> openTasks() {
        Set<Integer> resolved =
                all(TaskResolved.class).map(node -> node.event().task()).collect(Collectors.toSet());
        return all(TaskOpened.class)
                .map(Node::event)
                .filter(task -> !resolved.contains(task.task()))
                .toList();
    }
}
