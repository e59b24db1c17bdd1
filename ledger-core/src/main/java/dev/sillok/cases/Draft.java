package dev.sillok.cases;

import dev.sillok.circuit.CaseEvent;
import java.util.ArrayList;
import java.util.List;

/** The events of one commit, made on a copy of the state so that each step sees the earlier ones. */
record Draft(CaseState state, Brief brief, List<CaseEvent> events) {

    Draft(CaseState copy, Brief brief) {
        this(copy, brief, new ArrayList<>());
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
