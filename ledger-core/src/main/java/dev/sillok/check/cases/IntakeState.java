package dev.sillok.check.cases;

import dev.sillok.circuit.Provider;
import dev.sillok.record.CaseEvent;
import dev.sillok.record.CaseEvent.ProvenanceSurveyed;
import dev.sillok.record.CaseEvent.SourcesReceived;
import dev.sillok.record.CaseEvent.TaskAnswered;
import dev.sillok.record.CaseEvent.TaskOpened;
import dev.sillok.record.CaseEvent.TaskResolved;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** The part of a trace's state that is about getting sources: its open tasks, and what each intake brought. */
final class IntakeState {
    private final SortedMap<Integer, TaskOpened> open = new TreeMap<>();
    private final Set<Integer> answered = new HashSet<>();
    private final List<List<Integer>> arrivals = new ArrayList<>();
    private int tasks;
    private int documents;
    private boolean more = true;
    private boolean surveyed = true;
    private boolean located;

    void evolve(CaseEvent event) {
        if (event instanceof TaskOpened task) {
            open.put(tasks++, task);
        } else if (event instanceof TaskAnswered receipt && receipt.status() != Provider.Status.BUDGET_EXHAUSTED) {
            answered.add(receipt.task());
        } else if (event instanceof TaskResolved resolution) {
            open.remove(resolution.task());
            answered.remove(resolution.task());
        } else if (event instanceof SourcesReceived received) {
            arrivals.add(received.snapshots());
            documents += received.snapshots().size();
            more = received.more();
            surveyed = received.snapshots().isEmpty();
        } else if (event instanceof ProvenanceSurveyed survey) {
            surveyed = true;
            located = survey.located();
        }
    }

    IntakeState copy() {
        var copy = new IntakeState();
        copy.open.putAll(open);
        copy.answered.addAll(answered);
        copy.arrivals.addAll(arrivals);
        copy.tasks = tasks;
        copy.documents = documents;
        copy.more = more;
        copy.surveyed = surveyed;
        copy.located = located;
        return copy;
    }

    List<TaskOpened> open() {
        return List.copyOf(open.values());
    }

    /** The tasks to put to the provider. One that it has answered is not put again. */
    List<TaskOpened> due() {
        return open.values().stream()
                .filter(task -> task.action() != Provider.Action.REANALYSE && !answered.contains(task.task()))
                .toList();
    }

    int tasks() {
        return tasks;
    }

    /** A list for each intake. */
    List<List<Integer>> arrivals() {
        return arrivals;
    }

    int documents() {
        return documents;
    }

    boolean expectsMore() {
        return more || !due().isEmpty();
    }

    boolean isSurveyed() {
        return surveyed;
    }

    /** Whether a direct path led from the claim to an origin at the last survey. */
    boolean isLocated() {
        return located;
    }
}
