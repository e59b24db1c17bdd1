package dev.sillok.record;

import dev.sillok.circuit.Budget;
import dev.sillok.circuit.Layer;
import dev.sillok.circuit.Tracing;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Tracing} as it is stored, with its sources named by their numbers.
 *
 * @param budget by the name of each limit
 */
public record TracePlan(
        @Nullable Integer start,
        List<List<Integer>> deliveries,
        List<Integer> evidence,
        Layer goal,
        Map<String, Integer> budget,
        boolean follow) {
    public static TracePlan of(Tracing<Integer> tracing) {
        return new TracePlan(
                tracing.start(),
                tracing.deliveries(),
                tracing.evidence(),
                tracing.goal(),
                tracing.budget().toMap(),
                tracing.follow());
    }

    public Tracing<Integer> toTracing() {
        return new Tracing<>(start, deliveries, evidence, goal, Budget.of(budget), follow);
    }
}
