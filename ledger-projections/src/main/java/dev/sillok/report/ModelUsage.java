package dev.sillok.report;

import dev.sillok.circuit.Call;
import dev.sillok.record.CaseEvent.ModelCalled;
import dev.sillok.report.graph.EvidenceGraph;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a run asked of a language model. A sum is null if any call did not report its part.
 *
 * @param calls attempts that reached a model, failed ones included
 * @param reused replies that came from the record
 */
public record ModelUsage(
        int calls,
        int reused,
        @Nullable Long inputTokens,
        @Nullable Long outputTokens) {

    static ModelUsage of(EvidenceGraph graph) {
        return of(graph.cases().stream()
                .flatMap(claim -> claim.all(ModelCalled.class))
                .map(called -> called.event().call())
                .toList());
    }

    public static ModelUsage of(List<Call> all) {
        List<Call> made = all.stream().filter(Call::reachedAModel).toList();
        return new ModelUsage(
                made.size(),
                (int) all.stream()
                        .filter(call -> call.outcome() == Call.Outcome.REUSED)
                        .count(),
                sum(made, Call.Usage::inputTokens),
                sum(made, Call.Usage::outputTokens));
    }

    private static @Nullable Long sum(List<Call> calls, Function<Call.Usage, @Nullable Integer> part) {
        List<@Nullable Integer> parts =
                calls.stream().map(Call::usage).map(part).toList();
        return parts.stream().anyMatch(Objects::isNull)
                ? null
                : parts.stream().mapToLong(Integer::longValue).sum();
    }
}
