package dev.sillok.check.cases;

import dev.sillok.circuit.Budget;
import dev.sillok.circuit.Layer;
import dev.sillok.record.CaseEvent.CaseStopped;
import dev.sillok.record.CaseEvent.QuotePlaced;
import dev.sillok.record.CaseEvent.WorldAssessed;
import dev.sillok.record.Evidence;
import dev.sillok.record.StopReason;
import dev.sillok.snapshot.Snapshot;
import dev.sillok.text.Tidy;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a case does next, and why it stops. */
enum NextStep {
    /** Put the open tasks to the provider. */
    INTAKE,
    /** Follow the claim through what has arrived. */
    SURVEY,
    /** Have passages weighed. */
    READ,
    STOP;

    static NextStep next(CaseState state, CaseContext context) {
        if (!state.intakes().isSurveyed()) {
            return SURVEY;
        }
        boolean intake = state.spent() == null
                && isPending(state, context)
                && limit(state, context).isEmpty();
        if (canRead(state, context) && (!intake || isWorthReadingNow(state))) {
            return READ;
        }
        return intake ? INTAKE : STOP;
    }

    /** Verification waits for an origin while more can come. After that, only an arrival that touches it reopens it. */
    private static boolean isWorthReadingNow(CaseState state) {
        ReadingState readings = state.readings();
        return state.intakes().isLocated()
                && (!readings.hasVerdict() || readings.isReopened() || readings.sinceArrival() > 0);
    }

    private static boolean canRead(CaseState state, CaseContext context) {
        ReadingState readings = state.readings();
        if (context.hasNothingToRead()) {
            return false;
        }
        if (readings.sinceArrival() == 0) {
            // A verification that has waited is not lost when time runs out.
            return state.spent() == null || StopReason.TIME_BUDGET.equals(state.spent());
        }
        return state.spent() == null
                && !readings.isExhausted()
                && readings.sinceArrival() < rounds(context)
                && !(PlannedSearch.next(state, context).isEmpty()
                        && Confirmation.due(readings, context, 0).isEmpty());
    }

    /** A trace spends its rounds on intakes, and each verification in it gets the usual number. */
    static int rounds(CaseContext context) {
        return (context.tracing() == null ? context.budget() : Budget.DEFAULT).rounds();
    }

    private static boolean isPending(CaseState state, CaseContext context) {
        return context.tracing() != null && state.intakes().expectsMore();
    }

    /** The budget that allows no further intake, if one does not. */
    private static Optional<StopReason> limit(CaseState state, CaseContext context) {
        if (state.intakes().documents() >= context.budget().documents()) {
            return Optional.of(StopReason.DOCUMENT_BUDGET);
        }
        return state.intakes().arrivals().size() >= context.budget().rounds()
                ? Optional.of(StopReason.ROUND_BUDGET)
                : Optional.empty();
    }

    /** Stops the case in the same commit, if it has nothing left to do. */
    static void close(PendingCommit commit) {
        if (next(commit.state(), commit.context()) == STOP) {
            StopReason reason = reason(commit.state(), commit.context());
            if (StopReason.NO_SOURCES.equals(reason)) {
                commit.add(EvidenceVerdict.reached(List.of(), commit.context(), 0));
            }
            CaseContext context = commit.context();
            Derivations.of(
                            context.claim(),
                            commit.readings(),
                            span -> context.snapshot(span).slice(span))
                    .forEach(commit::add);
            placed(commit.readings(), context).forEach(commit::add);
            commit.add(new CaseStopped(reason, null));
        }
    }

    /** A report has no atoms to hand, so it is told what governs each quote. A heading that is only the title governs nothing. */
    private static Stream<QuotePlaced> placed(ReadingState readings, CaseContext context) {
        WorldAssessed world = readings.world();
        return Stream.concat(readings.evidence().stream(), world == null ? Stream.empty() : world.evidence().stream())
                .map(Evidence::span)
                .distinct()
                .map(quote -> {
                    Snapshot source = context.snapshot(quote);
                    return new QuotePlaced(
                            quote,
                            source.context(quote).stream()
                                    .filter(above ->
                                            !Tidy.of(source.slice(above)).equals(Tidy.title(source)))
                                    .toList());
                })
                .filter(placed -> !placed.context().isEmpty());
    }

    private static StopReason reason(CaseState state, CaseContext context) {
        if (context.hasNothingToRead()) {
            return StopReason.NO_SOURCES;
        }
        if (state.spent() != null) {
            return state.spent();
        }
        if (isPending(state, context)) {
            return limit(state, context).orElseThrow();
        }
        if (isComplete(state, context)) {
            return StopReason.COMPLETE;
        }
        return context.tracing() != null || state.readings().isExhausted()
                ? StopReason.SOURCES_EXHAUSTED
                : StopReason.ROUND_BUDGET;
    }

    private static boolean isComplete(CaseState state, CaseContext context) {
        if (context.tracing() == null || context.tracing().goal() == Layer.EVIDENCE) {
            return state.readings().isSettled();
        }
        WorldAssessed world = state.readings().world();
        return world != null
                && EvidenceVerdict.settles(world.verdict())
                && !world.origins().isEmpty();
    }
}
