package dev.sillok.report;

import dev.sillok.record.CaseEvent;
import dev.sillok.record.coherence.Value;
import dev.sillok.report.graph.CaseGraph;
import dev.sillok.report.graph.EvidenceGraph;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gives a projection what the language rules worked out for its run, as it may run none itself. */
public interface Derived {
    /** From the run's own events. */
    Derived RECORDED = new Derived() {
        @Override
        public List<CaseEvent> events(EvidenceGraph graph, CaseGraph claim) {
            return claim.events();
        }

        @Override
        public Optional<Value> value(String object, Map<String, Value> recorded) {
            return Optional.ofNullable(recorded.get(object));
        }

        @Override
        public Optional<String> caveat() {
            return Optional.empty();
        }
    };

    /** Events among which are a case's {@code figures_read} and {@code evidence_structured}. */
    List<CaseEvent> events(EvidenceGraph graph, CaseGraph claim);

    /** The date or quantity that the object of a structured claim is. */
    Optional<Value> value(String object, Map<String, Value> recorded);

    /** What a report must say if it rests on this. */
    Optional<String> caveat();

    default <E extends CaseEvent> List<E> all(Class<E> type, EvidenceGraph graph, CaseGraph claim) {
        return events(graph, claim).stream()
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }
}
