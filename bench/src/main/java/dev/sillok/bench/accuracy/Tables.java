package dev.sillok.bench.accuracy;

import static dev.sillok.evaluation.score.Measure.ACCURACY;
import static dev.sillok.evaluation.score.Measure.BALANCED_ACCURACY;
import static dev.sillok.evaluation.score.Measure.ECE10;
import static dev.sillok.evaluation.score.Measure.EVIDENCE_PRECISION;
import static dev.sillok.evaluation.score.Measure.EVIDENCE_RECALL;
import static dev.sillok.evaluation.score.Measure.MACRO_F1;
import static dev.sillok.evaluation.score.Measure.RECALL;
import static dev.sillok.evaluation.score.Measure.SUPPORTED_DISPUTED;
import static dev.sillok.evaluation.score.Measure.THREE_WAY_ACCURACY;
import static dev.sillok.evaluation.score.Measure.WRONGLY_SUPPORTED;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.sillok.evaluation.score.Bootstrap;
import dev.sillok.evaluation.score.ClaimScore;
import dev.sillok.evaluation.score.Estimate;
import dev.sillok.evaluation.score.Graded;
import dev.sillok.evaluation.score.Measure;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The figures, as Markdown. */
record Tables(List<Trial> trials) {

    String bareBesideCircuit() {
        return table(
                "| Set | Claims | Bare | Circuit | Gain | Held-out half | Recall | Wrongly supported | Supported, but disputed |",
                trials.stream()
                        .map(trial -> List.of(
                                "`" + trial.name() + "`",
                                Integer.toString(trial.cases().size()),
                                ranged(Trial.measure(BALANCED_ACCURACY, trial.bare())),
                                ranged(Trial.measure(BALANCED_ACCURACY, trial.circuit())),
                                ranged(ClaimScore.gain(
                                        BALANCED_ACCURACY, trial.bare(), trial.circuit(), Bootstrap.USUAL)),
                                ranged(Trial.measure(
                                        BALANCED_ACCURACY, trial.heldOut().circuit())),
                                both(RECALL, trial),
                                both(WRONGLY_SUPPORTED, trial),
                                both(SUPPORTED_DISPUTED, trial))));
    }

    String circuit() {
        List<Trial> heldOut = trials.stream().map(Trial::heldOut).toList();
        return table(
                "| Set | Accuracy | Three-way | Macro-F1 | Evidence precision | Evidence recall | Readings a claim | ECE, held out |",
                Stream.concat(
                        trials.stream().map(Tables::details),
                        Stream.of(List.of("All", "", "", "", "", "", "", ranged(Trial.pooled(ECE10, heldOut))))));
    }

    private static List<String> details(Trial trial) {
        ClaimScore score = ClaimScore.of(trial.circuit(), Bootstrap.USUAL);
        var row = new ArrayList<>(List.of("`" + trial.name() + "`"));
        Stream.of(ACCURACY, THREE_WAY_ACCURACY, MACRO_F1, EVIDENCE_PRECISION, EVIDENCE_RECALL)
                .forEach(measure -> row.add(percent(score.get(measure).value())));
        row.add(String.format(
                Locale.ROOT,
                "%.2f",
                trial.cases().stream()
                        .mapToInt(one -> one.findings().size())
                        .average()
                        .orElse(0)));
        row.add(ranged(Trial.measure(ECE10, trial.heldOut().circuit())));
        return row;
    }

    /** What each stage adds: to the balanced accuracy of each set, and then to the mean over the sets of two measures. */
    String ablation() {
        String sets = trials.stream().map(trial -> "`" + trial.name() + "`").collect(joining(" | "));
        return table(
                "| Stage | " + sets + " | Macro-F1 | Disputed |",
                Stage.of(trials).stream().map(stage -> {
                    var row = new ArrayList<>(List.of(stage.name()));
                    trials.forEach(trial -> row.add(signed(gain(BALANCED_ACCURACY, stage, trial))));
                    Stream.of(MACRO_F1, SUPPORTED_DISPUTED)
                            .forEach(measure -> row.add(signed(trials.stream()
                                    .mapToDouble(trial -> gain(measure, stage, trial))
                                    .average()
                                    .orElse(0))));
                    return row;
                }));
    }

    private static double gain(Measure measure, Stage stage, Trial trial) {
        List<Graded> without = trial.cases().stream().map(stage::ablated).toList();
        return requireNonNullElse(
                ClaimScore.gain(measure, without, trial.circuit(), new Bootstrap(20, BigInteger.ZERO))
                        .value(),
                Double.NaN);
    }

    private static String table(String header, Stream<List<String>> rows) {
        String rule = "|---|"
                + "--:|".repeat((int) header.chars().filter(c -> c == '|').count() - 2);
        return rows.map(row -> "| " + String.join(" | ", row) + " |\n")
                .collect(joining("", header + "\n" + rule + "\n", ""));
    }

    private static String both(Measure measure, Trial trial) {
        return percent(Trial.measure(measure, trial.bare()).value()) + " → "
                + percent(Trial.measure(measure, trial.circuit()).value());
    }

    private static String ranged(Estimate estimate) {
        List<Double> range = estimate.bootstrap95();
        return percent(estimate.value())
                + (range == null
                        ? ""
                        : String.format(Locale.ROOT, " (%.0f to %.0f)", 100 * range.get(0), 100 * range.get(1)));
    }

    private static String signed(double share) {
        return Math.round(share * 1000) == 0 ? "" : String.format(Locale.ROOT, "%+.1f", 100 * share);
    }

    static String percent(@Nullable Double share) {
        return share == null ? "" : String.format(Locale.ROOT, "%.1f", 100 * share);
    }
}
