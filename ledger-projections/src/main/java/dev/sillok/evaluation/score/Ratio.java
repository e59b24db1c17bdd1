package dev.sillok.evaluation.score;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A share with its 95% Wilson interval. With an empty denominator there is neither. */
public record Ratio(
        @Nullable Double value,
        long numerator,
        long denominator,
        @Nullable List<Double> wilson95) implements TargetScore.Figure {
    private static final double Z = 1.959963984540054;

    static Ratio of(long numerator, long denominator) {
        if (denominator == 0) {
            return new Ratio(null, 0, 0, null);
        }
        double n = (double) denominator;
        double p = numerator / n;
        double scale = 1 + Z * Z / n;
        double centre = (p + Z * Z / (2 * n)) / scale;
        double half = Z * Math.sqrt(p * (1 - p) / n + Z * Z / (4 * n * n)) / scale;
        return new Ratio(p, numerator, denominator, List.of(Math.max(0, centre - half), Math.min(1, centre + half)));
    }

    static <T> Ratio of(List<T> all, Predicate<T> among, Predicate<T> hit) {
        return of(
                all.stream().filter(among.and(hit)).count(),
                all.stream().filter(among).count());
    }
}
