package dev.sillok.cases;

import dev.sillok.circuit.Budget;
import dev.sillok.circuit.CaseEvent.CaseStopped;
import dev.sillok.circuit.CaseEvent.WorldAssessed;
import dev.sillok.circuit.Layer;
import dev.sillok.circuit.StopReason;
import java.util.List;
import java.util.Optional;

/** What a case does next, and why it stops. */
enum NextStep {
    /** Put the open tasks to the provider. */
    INTAKE,
    /** Follow the claim through what has arrived. */
    SURVEY,
    /** Have passages weighed. */
    READ,
    STOP;

    static NextStep next(CaseState state, Brief brief) {
        if (!state.intakes().isSurveyed()) {
            return SURVEY;
        }
        boolean intake = state.spent() == null
                && isPending(state, brief)
                && limit(state, brief).isEmpty();
        if (canRead(state, brief) && (!intake || isWorthReadingNow(state))) {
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

    private static boolean canRead(CaseState state, Brief brief) {
        ReadingState readings = state.readings();
        if (brief.hasNothingToRead()) {
            return false;
        }
        if (readings.sinceArrival() == 0) {
            // A verification that has waited is not lost when time runs out.
            return state.spent() == null || state.spent() == StopReason.TIME_BUDGET;
        }
        return state.spent() == null
                && !readings.isExhausted()
                && readings.sinceArrival() < rounds(brief)
                && !(PlannedSearch.next(state, brief).isEmpty()
                        && Confirmation.due(readings, brief, 0).isEmpty());
    }

    /** A trace spends its rounds on intakes, and each verification in it gets the usual number. */
    static int rounds(Brief brief) {
        return (brief.tracing() == null ? brief.budget() : Budget.DEFAULT).rounds();
    }

    private static boolean isPending(CaseState state, Brief brief) {
        return brief.tracing() != null && state.intakes().expectsMore();
    }

    /** The budget that allows no further intake, if one does not. */
    private static Optional<StopReason> limit(CaseState state, Brief brief) {
        if (state.intakes().documents() >= brief.budget().documents()) {
            return Optional.of(StopReason.DOCUMENT_BUDGET);
        }
        return state.intakes().arrivals().size() >= brief.budget().rounds()
                ? Optional.of(StopReason.ROUND_BUDGET)
                : Optional.empty();
    }

    /** Stops the case in the same commit, if it has nothing left to do. */
    static void close(Draft draft) {
        if (next(draft.state(), draft.brief()) == STOP) {
            StopReason reason = reason(draft.state(), draft.brief());
            if (reason == StopReason.NO_SOURCES) {
                draft.add(EvidenceVerdict.reached(List.of(), draft.brief(), 0));
            }
            draft.add(new CaseStopped(reason, null));
        }
    }

    private static StopReason reason(CaseState state, Brief brief) {
        if (brief.hasNothingToRead()) {
            return StopReason.NO_SOURCES;
        }
        if (state.spent() != null) {
            return state.spent();
        }
        if (isPending(state, brief)) {
            return limit(state, brief).orElseThrow();
        }
        if (isComplete(state, brief)) {
            return StopReason.COMPLETE;
        }
        return brief.tracing() != null || state.readings().isExhausted()
                ? StopReason.SOURCES_EXHAUSTED
                : StopReason.ROUND_BUDGET;
    }

    private static boolean isComplete(CaseState state, Brief brief) {
        if (brief.tracing() == null || brief.tracing().goal() == Layer.EVIDENCE) {
            return state.readings().isSettled();
        }
        WorldAssessed world = state.readings().world();
        return world != null
                && EvidenceVerdict.settles(world.verdict())
                && !world.origins().isEmpty();
    }
}
