package dev.sillok.check.cases;

import dev.sillok.circuit.Provider;
import dev.sillok.record.CaseEvent.ProvenanceSurveyed;
import dev.sillok.record.CaseEvent.SourcesReceived;
import dev.sillok.record.CaseEvent.TaskAnswered;
import dev.sillok.record.CaseEvent.VerdictReopened;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Decides the events for a provider's delivery: checks its receipts against the tasks, and reopens what it affects. */
final class Intake {
    private Intake() {}

    static Provider.Request request(CaseState state, CaseContext context) {
        IntakeState intakes = state.intakes();
        int intake = intakes.arrivals().size() + 1;
        List<Provider.Task> tasks = intakes.due().stream()
                .map(task -> new Provider.Task(
                        task.task(),
                        task.action(),
                        task.locator() == null
                                ? context.claim()
                                : context.snapshot(task.locator()).locator(task.locator())))
                .toList();
        return new Provider.Request(
                intake,
                intake == context.budget().rounds(),
                tasks,
                context.budget().documents() - intakes.documents(),
                context.sources().numbers());
    }

    static void decide(PendingCommit commit, Provider.Delivery delivery) {
        Provider.Request request = request(commit.state(), commit.context());
        ProposalRules.check(delivery, request, commit.context());
        for (Provider.Receipt receipt : delivery.receipts()) {
            commit.add(new TaskAnswered(
                    request.intake(), receipt.task().number(), receipt.status(), List.copyOf(receipt.snapshots())));
        }
        commit.add(new SourcesReceived(request.intake(), List.copyOf(delivery.snapshots()), delivery.more()));
    }

    /** A verdict that an arrival touches is revised at once, so that it never outlives its grounds if no budget is left. */
    static void survey(PendingCommit commit) {
        ReadingState readings = commit.readings();
        var verdicts = new SourceVerdicts(
                commit.context(), readings.standing(commit.context().sources()));
        List<List<Integer>> arrivals = commit.intakes().arrivals();
        List<Integer> touching = readings.hasVerdict()
                ? arrivals.get(arrivals.size() - 1).stream()
                        .filter(touches(commit, verdicts))
                        .toList()
                : List.of();
        touching.forEach(source -> commit.add(new VerdictReopened(source)));
        ProvenanceTasks.update(commit, verdicts);
        commit.add(new ProvenanceSurveyed(arrivals.size(), !verdicts.origins().isEmpty()));
        if (!touching.isEmpty()) {
            commit.add(EvidenceVerdict.reached(
                    Round.evidence(readings, commit.context()), commit.context(), readings.round()));
            WorldVerdict.assess(commit, verdicts);
        }
    }

    private static Predicate<Integer> touches(PendingCommit commit, SourceVerdicts verdicts) {
        Set<Integer> concerned = new HashSet<>(verdicts.notices());
        verdicts.steps().forEach(step -> concerned.add(step.snapshot()));
        commit.readings().judgements().stream()
                .flatMap(judgement -> judgement.sources().stream())
                .forEach(source -> concerned.add(commit.context().sources().latest(source)));
        return concerned::contains;
    }
}
