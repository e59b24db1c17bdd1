package dev.sillok.check.cases;

import dev.sillok.record.CaseEvent;
import java.util.ArrayList;
import java.util.List;

/** The events of one commit, made on a copy of the state so that each step sees the earlier ones. */
record PendingCommit(CaseState state, CaseContext context, List<CaseEvent> events) {

    PendingCommit(CaseState copy, CaseContext context) {
        this(copy, context, new ArrayList<>());
    }

    void add(CaseEvent event) {
        events.add(event);
        state.evolve(event);
    }

    ReadingState readings() {
        return state.readings();
    }

    IntakeState intakes() {
        return state.intakes();
    }
}
