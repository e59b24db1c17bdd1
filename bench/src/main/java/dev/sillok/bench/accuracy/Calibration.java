package dev.sillok.bench.accuracy;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.sillok.check.cases.VerdictProbabilities;
import dev.sillok.circuit.Verdict;
import dev.sillok.evaluation.GoldClaim;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fits the weights of {@link VerdictProbabilities} to the first half of each set, and prints them. Give it only sets whose licence allows that. */
public final class Calibration {
    /** Each weight is drawn towards trusting the verdict and nothing else, since some labels are rare or absent. */
    private static final double TRUST = 3;

    private static final double PULL = 10;
    private static final int STEPS = 5000;
    private static final double RATE = 1e-3;

    /**
     * @param right the verdicts that its label allows
     * @param possible those that its set's labellers could choose; the others are no evidence either way
     */
    private record Example(double[] signs, Set<Verdict> right, Set<Verdict> possible) {}

    private Calibration() {}

    public static void main(String[] arguments) throws IOException {
        List<Example> examples = Accuracy.trials(arguments).stream()
                .flatMap(Calibration::examples)
                .toList();
        double[][] weights = new double[examples.get(0).signs().length][VerdictProbabilities.VERDICTS.size()];
        for (int step = 0; step < STEPS; step++) {
            descend(weights, examples);
        }
        for (double[] row : weights) {
            System.out.println(DoubleStream.of(row)
                    .mapToObj(weight -> String.format(Locale.ROOT, "%.2f", weight))
                    .collect(joining(", ", "{", "},")));
        }
    }

    private static Stream<Example> examples(Trial trial) {
        // Sources seldom disagree, so a set with no such label is evidence of that.
        Set<Verdict> possible = Stream.concat(
                        Stream.of(Verdict.CONFLICTING), trial.cases().stream().flatMap(one -> verdicts(one).stream()))
                .collect(toSet());
        return trial.cases().stream()
                .filter(one -> !one.heldOut() && !one.findings().isEmpty())
                .map(one -> new Example(
                        VerdictProbabilities.signs(one.circuit().verdict(), one.findings(), one.unsaid()),
                        verdicts(one),
                        possible));
    }

    private static Set<Verdict> verdicts(Trial.Case one) {
        GoldClaim.Label label = one.circuit().gold().label();
        return label == GoldClaim.Label.NOT_SUPPORTED
                ? Set.of(Verdict.CONTRADICTED, Verdict.UNRESOLVED)
                : Set.of(Verdict.valueOf(label.name()));
    }

    private static void descend(double[][] weights, List<Example> examples) {
        List<double[]> errors =
                examples.stream().map(example -> errors(example, weights)).toList();
        for (int sign = 0; sign < weights.length; sign++) {
            for (int verdict = 0; verdict < weights[sign].length; verdict++) {
                double slope = PULL * (weights[sign][verdict] - (sign == verdict ? TRUST : 0));
                for (int i = 0; i < examples.size(); i++) {
                    slope += errors.get(i)[verdict] * examples.get(i).signs()[sign];
                }
                weights[sign][verdict] -= mayBear(sign, verdict) ? RATE * slope : 0;
            }
        }
    }

    /** Support, contradiction and missing words each speak to one verdict, so that more of one never counts against it. */
    private static boolean mayBear(int sign, int verdict) {
        int measured = sign - VerdictProbabilities.VERDICTS.size();
        return measured < 0
                || List.of(Verdict.SUPPORTED, Verdict.CONTRADICTED, Verdict.PARTIAL)
                                .get(measured)
                        == VerdictProbabilities.VERDICTS.get(verdict);
    }

    /** The slope of the example's negative log-likelihood in each verdict's score. */
    private static double[] errors(Example example, double[][] weights) {
        double[] odds = VerdictProbabilities.odds(example.signs(), weights);
        double[] expected = shares(odds, example.possible());
        double[] seen = shares(odds, example.right());
        return IntStream.range(0, odds.length)
                .mapToDouble(verdict -> expected[verdict] - seen[verdict])
                .toArray();
    }

    private static double[] shares(double[] odds, Set<Verdict> among) {
        double[] kept = IntStream.range(0, odds.length)
                .mapToDouble(verdict -> among.contains(VerdictProbabilities.VERDICTS.get(verdict)) ? odds[verdict] : 0)
                .toArray();
        double sum = DoubleStream.of(kept).sum();
        return DoubleStream.of(kept).map(one -> one / sum).toArray();
    }
}
