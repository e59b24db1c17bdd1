package dev.sillok.circuit;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a claim is followed to its origin. Its case starts with no source in hand.
 *
 * @param <S> what names a source: its id in a submission, and its snapshot's number in the ledger
 * @param start the version that the claim appeared in
 * @param deliveries what comes unasked, round by round; the claim's other sources come in answer to tasks
 * @param evidence the only sources that the evidence verdict may rest on; none means all
 * @param goal the verdict that must be settled for the case to be complete
 * @param follow whether the tasks that its sources cannot answer are taken to the web
 */
public record Tracing<S>(
        @Nullable S start, List<List<S>> deliveries, List<S> evidence, Layer goal, Budget budget, boolean follow) {
    public Tracing(@Nullable S start, List<List<S>> deliveries, List<S> evidence, Layer goal, Budget budget) {
        this(start, deliveries, evidence, goal, budget, false);
    }

    public Tracing<S> following(boolean links) {
        return new Tracing<>(start, deliveries, evidence, goal, budget, links);
    }

    public <T> Tracing<T> map(Function<S, T> name) {
        return new Tracing<>(
                start == null ? null : name.apply(start),
                deliveries.stream()
                        .map(round -> round.stream().map(name).toList())
                        .toList(),
                evidence.stream().map(name).toList(),
                goal,
                budget,
                follow);
    }

    public Stream<S> named() {
        return Stream.of(Stream.ofNullable(start), deliveries.stream().flatMap(List::stream), evidence.stream())
                .flatMap(Function.identity());
    }
}
