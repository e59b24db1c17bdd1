package dev.sillok.evaluation.score;

import dev.sillok.ledger.Refusal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.rng.core.source32.MersenneTwister;
import org.jspecify.annotations.Nullable;

/** Draws with replacement, as Python's {@code random.Random(seed).choices} does. One seed gives one set of draws. */
public record Bootstrap(int samples, BigInteger seed) {
    public static final Bootstrap USUAL = new Bootstrap(500, BigInteger.ZERO);

    public Bootstrap {
        if (samples < 20 || samples > 10_000) {
            throw new Refusal("--bootstrap-samples: expected 20 to 10,000, but found " + samples);
        }
    }

    /** The total of each draw. A single unit cannot vary, and gives none. */
    List<Sums> draw(List<Sums> units) {
        DoubleSupplier uniform = uniform();
        var totals = new ArrayList<Sums>();
        while (units.size() > 1 && totals.size() < samples) {
            var drawn = new ArrayList<Sums>(units.size());
            while (drawn.size() < units.size()) {
                drawn.add(units.get((int) (uniform.getAsDouble() * units.size())));
            }
            totals.add(Sums.of(drawn));
        }
        return totals;
    }

    /** The library's own doubles are made of other bits than Python's. */
    DoubleSupplier uniform() {
        BigInteger key = seed.abs();
        var twister = new MersenneTwister(IntStream.rangeClosed(0, Math.max(0, key.bitLength() - 1) / Integer.SIZE)
                .map(word -> key.shiftRight(word * Integer.SIZE).intValue())
                .toArray());
        return () -> ((twister.nextInt() >>> 5) * 0x1p26 + (twister.nextInt() >>> 6)) / 0x1p53;
    }

    /** What the candidate gains in each draw. Both must have been drawn from the same number of units. */
    static double[] gains(List<Sums> baseline, List<Sums> candidate, ToDoubleFunction<Sums> measure) {
        return IntStream.range(0, baseline.size())
                .mapToDouble(i -> measure.applyAsDouble(candidate.get(i)) - measure.applyAsDouble(baseline.get(i)))
                .toArray();
    }

    /** The middle 95%. Leaving out the draws in which a value is undefined would bias it, so then there is none. */
    static @Nullable List<Double> interval(double[] drawn) {
        if (drawn.length == 0 || DoubleStream.of(drawn).anyMatch(Double::isNaN)) {
            return null;
        }
        double[] sorted = DoubleStream.of(drawn).sorted().toArray();
        return List.of(quantile(sorted, 0.025), quantile(sorted, 0.975));
    }

    private static double quantile(double[] sorted, double share) {
        double position = (sorted.length - 1) * share;
        int below = (int) position;
        return sorted[below] + (sorted[below + 1] - sorted[below]) * (position - below);
    }
}
