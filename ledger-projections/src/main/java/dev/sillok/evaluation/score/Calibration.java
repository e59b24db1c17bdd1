package dev.sillok.evaluation.score;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** How well the probabilities of some cases foretold their labels. One case without any leaves that undefined. */
final class Calibration {
    private static final int BINS = 10;

    private final long[] counts = new long[BINS];
    private final double[] confidence = new double[BINS];
    private final long[] correct = new long[BINS];
    private double squaredError;
    private long lacking;

    record Bin(long count, double confidenceSum, long correctSum) {}

    /** @param truth the index of the right label */
    void add(double @Nullable [] probabilities, int truth) {
        if (probabilities == null) {
            lacking++;
            return;
        }
        int likeliest = 0;
        for (int label = 0; label < probabilities.length; label++) {
            double error = probabilities[label] - (label == truth ? 1 : 0);
            squaredError += error * error;
            likeliest = probabilities[label] > probabilities[likeliest] ? label : likeliest;
        }
        int bin = Math.min(BINS - 1, (int) (probabilities[likeliest] * BINS));
        counts[bin]++;
        confidence[bin] += probabilities[likeliest];
        correct[bin] += likeliest == truth ? 1 : 0;
    }

    void add(Calibration other) {
        for (int bin = 0; bin < BINS; bin++) {
            counts[bin] += other.counts[bin];
            confidence[bin] += other.confidence[bin];
            correct[bin] += other.correct[bin];
        }
        squaredError += other.squaredError;
        lacking += other.lacking;
    }

    /** The cases that have probabilities. */
    long cases() {
        return LongStream.of(counts).sum();
    }

    double brier() {
        return mean(squaredError);
    }

    double expectedError() {
        return mean(IntStream.range(0, BINS)
                .mapToDouble(bin -> Math.abs(confidence[bin] - correct[bin]))
                .sum());
    }

    List<Bin> bins() {
        return IntStream.range(0, BINS)
                .mapToObj(bin -> new Bin(counts[bin], confidence[bin], correct[bin]))
                .toList();
    }

    private double mean(double sum) {
        return lacking > 0 ? Double.NaN : sum / cases();
    }
}
