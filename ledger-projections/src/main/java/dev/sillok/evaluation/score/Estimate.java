package dev.sillok.evaluation.score;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value and its 95% bootstrap interval. Either is null where a denominator is empty. */
public record Estimate(@Nullable Double value, @Nullable List<Double> bootstrap95) {
    static Estimate of(double value, double[] drawn) {
        return new Estimate(Sums.orNull(value), Bootstrap.interval(drawn));
    }
}
