package dev.sillok.evaluation;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a system said of one target.
 *
 * @param decision null if its check failed
 * @param probabilities one for each {@link Target.Truth}, in order
 * @param evidence by id, each of which the target has
 */
public record Prediction(
        Target target,
        Target.@Nullable Truth decision,
        @Nullable List<Double> probabilities,
        Status status,
        Set<String> roots,
        Set<Target.Link> edges,
        Map<String, Target.Item> evidence) {
    public enum Status {
        RESOLVED,
        EARLIEST_ACCESSIBLE,
        UNRESOLVED
    }
}
