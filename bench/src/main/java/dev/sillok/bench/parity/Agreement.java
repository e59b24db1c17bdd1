package dev.sillok.bench.parity;

import dev.sillok.circuit.Probabilities;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How near two lists of answers are. A pair's error is the largest of its three differences in probability.
 *
 * @param sameLabel the share of pairs whose likeliest label is the same
 */
record Agreement(double sameLabel, double meanError, double worstError) {
    static Agreement between(List<Probabilities> ours, List<Probabilities> theirs) {
        long same = IntStream.range(0, theirs.size())
                .filter(i -> label(ours.get(i)) == label(theirs.get(i)))
                .count();
        var errors = IntStream.range(0, theirs.size())
                .mapToDouble(i -> error(ours.get(i), theirs.get(i)))
                .summaryStatistics();
        return new Agreement((double) same / theirs.size(), errors.getAverage(), errors.getMax());
    }

    boolean meetsTarget() {
        return sameLabel >= 0.98 && meanError < 0.02;
    }

    private static int label(Probabilities answer) {
        if (answer.supports() >= Math.max(answer.contradicts(), answer.neutral())) {
            return 0;
        }
        return answer.contradicts() >= answer.neutral() ? 1 : 2;
    }

    private static double error(Probabilities one, Probabilities other) {
        return Math.max(
                Math.abs(one.supports() - other.supports()),
                Math.max(Math.abs(one.contradicts() - other.contradicts()), Math.abs(one.neutral() - other.neutral())));
    }
}
