package dev.sillok.cases;

import dev.sillok.circuit.CaseEvent.ProvenanceSurveyed;
import dev.sillok.circuit.CaseEvent.SourcesReceived;
import dev.sillok.circuit.CaseEvent.TaskAnswered;
import dev.sillok.circuit.CaseEvent.VerdictReopened;
import dev.sillok.circuit.Provider;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Decides what an arrival means: whether its receipts answer the tasks that were issued, and what it reopens. */
final class Intake {
    private Intake() {}

    static Provider.Request request(CaseState state, Brief brief) {
        IntakeState intakes = state.intakes();
        int intake = intakes.arrivals().size() + 1;
        List<Provider.Errand> errands = intakes.due().stream()
                .map(task -> new Provider.Errand(
                        task.task(),
                        task.action(),
                        task.locator() == null
                                ? brief.claim()
                                : brief.snapshot(task.locator()).locator(task.locator())))
                .toList();
        return new Provider.Request(
                intake,
                intake == brief.budget().rounds(),
                errands,
                brief.budget().documents() - intakes.documents(),
                brief.held().numbers());
    }

    static void decide(Draft draft, Provider.Delivery delivery) {
        Provider.Request request = request(draft.state(), draft.brief());
        ProposalRules.check(delivery, request, draft.brief());
        for (Provider.Receipt receipt : delivery.receipts()) {
            draft.add(new TaskAnswered(
                    request.intake(), receipt.errand().task(), receipt.status(), List.copyOf(receipt.snapshots())));
        }
        draft.add(new SourcesReceived(request.intake(), List.copyOf(delivery.snapshots()), delivery.more()));
    }

    /** A verdict that an arrival touches is revised at once, so that it never outlives its grounds if no budget is left. */
    static void survey(Draft draft) {
        ReadingState readings = draft.readings();
        var witnesses =
                new Witnesses(draft.brief(), readings.standing(draft.brief().held()));
        List<List<Integer>> arrivals = draft.intakes().arrivals();
        List<Integer> touching = readings.hasVerdict()
                ? arrivals.get(arrivals.size() - 1).stream()
                        .filter(touches(draft, witnesses))
                        .toList()
                : List.of();
        touching.forEach(source -> draft.add(new VerdictReopened(source)));
        ProvenanceTasks.update(draft, witnesses);
        draft.add(new ProvenanceSurveyed(arrivals.size(), !witnesses.origins().isEmpty()));
        if (!touching.isEmpty()) {
            draft.add(
                    EvidenceVerdict.reached(Round.evidence(readings, draft.brief()), draft.brief(), readings.round()));
            WorldVerdict.assess(draft, witnesses);
        }
    }

    private static Predicate<Integer> touches(Draft draft, Witnesses witnesses) {
        Set<Integer> concerned = new HashSet<>(witnesses.notices());
        witnesses.steps().forEach(step -> concerned.add(step.snapshot()));
        draft.readings().judgements().stream()
                .flatMap(judgement -> judgement.sources().stream())
                .forEach(source -> concerned.add(draft.brief().held().latest(source)));
        return concerned::contains;
    }
}
