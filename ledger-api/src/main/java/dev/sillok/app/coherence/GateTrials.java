package dev.sillok.app.coherence;

import dev.sillok.app.ledger.CurrentActor;
import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.app.runs.Parties;
import dev.sillok.app.runs.RunWriter;
import dev.sillok.check.llm.ModelCaller;
import dev.sillok.coherence.ProseSubmission;
import dev.sillok.coherence.scan.Finding;
import dev.sillok.gates.thresholds.Gate;
import dev.sillok.gates.thresholds.GatePlan;
import dev.sillok.gates.thresholds.GateRegistry;
import dev.sillok.gates.trials.ExtractionGrader;
import dev.sillok.gates.trials.GateReport;
import dev.sillok.gates.trials.GateResult;
import dev.sillok.gates.trials.Grader;
import dev.sillok.gates.trials.ProseGrader;
import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Store;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.GateEvent.GatesJudged;
import dev.sillok.record.GateEvent.GatesRegistered;
import dev.sillok.record.GateEvent.ThresholdChanged;
import dev.sillok.report.CoherenceReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Registers a plan's thresholds, and only then runs and grades each of its trials. */
public record GateTrials(
        PinnedLedger ledger, CurrentActor actor, RunWriter writer, CoherenceRuns coherence, GatePlan plan) {

    public GateReport judge() {
        Parties admitted = writer.partiesToNew(null);
        plan.trials().forEach(trial -> coherence.admit(trial.submission(), null));
        List<ModelCaller> callers = plan.extractions().stream()
                .map(trial -> ModelCaller.recorded(trial.model(), trial.replies()))
                .toList();
        Optional<Consumer<String>> prose = Optional.of(plan.prose())
                .filter(some -> !some.isEmpty())
                .map(some -> coherence.opening(texts(some), admitted));
        ledger.found();
        List<ThresholdChanged> changed =
                ledger.get().load(GateRegistry.KIND, GateRegistry.STREAM).changes(Gate.words(plan.thresholds()));
        long position = register();
        Parties parties = admitted.because(position);
        Acting recorder = writer.recorder(parties).because(position);

        var graded = new ArrayList<GateReport.Graded>();
        plan.trials().forEach(trial -> graded.add(judged(grade(trial, parties), recorder)));
        prose.ifPresent(opening -> graded.add(judged(gradeProse(opening, parties), recorder)));
        for (int i = 0; i < callers.size(); i++) {
            graded.add(judged(grade(plan.extractions().get(i), callers.get(i), parties), recorder));
        }
        return new GateReport(plan.file(), position, changed, graded);
    }

    private long register() {
        List<Hash> gold = Stream.concat(
                        plan.trials().stream().map(GatePlan.Trial::goldFile),
                        plan.extractions().stream().map(GatePlan.Extraction::goldFile))
                .toList();
        Store store = ledger.store();
        return store.exclusively(() -> {
            ledger.record(
                    GateRegistry.KIND,
                    GateRegistry.STREAM,
                    new GatesRegistered(plan.file(), gold, Gate.words(plan.thresholds())),
                    actor.acting());
            return store.end(GateRegistry.STREAM).orElseThrow().position();
        });
    }

    private GateReport.Graded grade(GatePlan.Trial trial, Parties parties) {
        CoherenceReport report = coherence.record(trial.submission(), parties);
        return Grader.grade(
                trial, plan.thresholds(), report.run(), report.shortfall().orElse(null), findings(report));
    }

    private static ProseSubmission texts(List<GatePlan.Trial> trials) {
        return new ProseSubmission(trials.stream()
                .flatMap(trial -> trial.submission().sources().stream()
                        .map(source -> source.with(source.imprint().named(trial.inProse(source.id())))))
                .toList());
    }

    private GateReport.Graded gradeProse(Consumer<String> opening, Parties parties) {
        String run = RunWriter.newId();
        opening.accept(run);
        CoherenceReport report = coherence.finish(run, parties);
        return ProseGrader.grade(
                plan, run, report.shortfall().or(report::blindSpot).orElse(null), report.findings());
    }

    /** A proposal that code rejected is a miss for recall to count. Text that was not read leaves the trial incomplete. */
    private GateReport.Graded grade(GatePlan.Extraction trial, ModelCaller caller, Parties parties) {
        Extracted made =
                coherence.extract(trial.gold().sources(), trial.gold().corpus().relations(), caller, parties);
        String incomplete = made.unread() == 0
                ? null
                : Words.count(made.unread(), "piece") + " had no usable reply in the recording";
        return ExtractionGrader.grade(
                trial,
                plan.thresholds(),
                made.report().run(),
                incomplete,
                made.corpus().claims(),
                findings(made.report()));
    }

    private static List<Finding> findings(CoherenceReport report) {
        return Stream.concat(report.findings().stream(), report.coherence().moreFindings())
                .toList();
    }

    private GateReport.Graded judged(GateReport.Graded result, Acting recorder) {
        Function<Predicate<GateResult>, List<String>> gates = which -> result.gates().stream()
                .filter(which)
                .map(GateResult::gate)
                .map(Gate::word)
                .toList();
        var judged = new GatesJudged(
                result.run(),
                gates.apply(GateResult::blocks),
                gates.apply(gate -> gate.outcome() == GateResult.Outcome.SKIPPED));
        ledger.record(GateRegistry.KIND, GateRegistry.STREAM, judged, recorder);
        return result;
    }
}
