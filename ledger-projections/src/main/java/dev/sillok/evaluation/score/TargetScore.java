package dev.sillok.evaluation.score;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.sillok.evaluation.AnswerKey;
import dev.sillok.evaluation.Prediction;
import dev.sillok.evaluation.Target;
import dev.sillok.evaluation.Target.Truth;
import dev.sillok.ledger.Words;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One system against gold in FactCircuit's layout, under the keys of FactCircuit's own report.
 *
 * @param errors the claims of a run whose check failed; they have no decision, and no place in the matrix
 * @param confusionMatrix by truth, then by decision
 */
public record TargetScore(
        int schemaVersion,
        AnswerKey.Kind datasetKind,
        int caseCount,
        long eventCount,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) long errors,
        Map<Metric, Figure> metrics,
        Map<Metric, Figure> diagnostics,
        Map<Truth, Map<Truth, Integer>> confusionMatrix,
        Aggregate aggregate,
        List<String> limitations,
        List<Case> cases)
        implements Scorecard {
    private static final List<String> LIMITATIONS = List.of(
            "A score is only as good as its gold. Synthetic gold tests the arithmetic, and no more.",
            "Wilson intervals take the cases to be independent; `sillok compare` allows for those of one event.",
            "NVScore's weights are a choice that has not been validated.");

    public sealed interface Figure permits Ratio, Brier, PairF1, Ece {
        @Nullable
        Double value();
    }

    record Brier(@Nullable Double value, @Nullable Double brierMulticlass, long probabilityCases, int requiredCases)
            implements Figure {}

    record PairF1(@Nullable Double value, @JsonUnwrapped Pairs pairs) implements Figure {}

    record Ece(@Nullable Double value, List<Calibration.Bin> bins) implements Figure {}

    public record Aggregate(
            String name,
            @Nullable Double value,
            Map<Metric, Double> weights,
            List<Metric> missingMetrics,
            String status,
            boolean officialBenchmark) {
        static Aggregate of(Sums sums) {
            List<Metric> missing = Stream.concat(Metric.WEIGHTS.keySet().stream(), Stream.of(Metric.HFAR))
                    .filter(metric -> Double.isNaN(metric.of(sums)))
                    .toList();
            return new Aggregate(
                    "NVScore-v0.2-experimental",
                    Sums.orNull(Metric.NV_SCORE.of(sums)),
                    Metric.WEIGHTS,
                    missing,
                    missing.isEmpty() ? "computed" : "not_computable",
                    false);
        }
    }

    public record Case(
            String id,
            String eventId,
            Truth truth,
            @Nullable Truth decision,
            boolean sourceCorrect,
            Prediction.Status provenanceStatus) {
        static Case of(Prediction given) {
            Target target = given.target();
            return new Case(
                    target.id(),
                    target.event(),
                    target.truth(),
                    given.decision(),
                    TargetMarking.isSourceCorrect(given),
                    given.status());
        }
    }

    public static TargetScore of(AnswerKey.Kind kind, List<Prediction> predictions) {
        Sums sums = TargetMarking.mark(predictions);
        var metrics = new EnumMap<Metric, Figure>(Metric.class);
        var diagnostics = new EnumMap<Metric, Figure>(Metric.class);
        for (Metric metric : EnumSet.range(Metric.VP, Metric.ECE10)) {
            (metric.compareTo(Metric.CA) <= 0 ? metrics : diagnostics).put(metric, figure(metric, sums, predictions));
        }
        List<Case> cases = predictions.stream().map(Case::of).toList();
        var confusion = new EnumMap<Truth, Map<Truth, Integer>>(Truth.class);
        EnumSet.allOf(Truth.class).forEach(truth -> confusion.put(truth, ClaimScore.zeros(Truth.class)));
        List<Case> decided =
                cases.stream().filter(one -> one.decision() != null).toList();
        decided.forEach(one ->
                requireNonNull(confusion.get(one.truth())).merge(requireNonNull(one.decision()), 1, Integer::sum));
        return new TargetScore(
                1,
                kind,
                cases.size(),
                cases.stream().map(Case::eventId).distinct().count(),
                (long) cases.size() - decided.size(),
                metrics,
                diagnostics,
                confusion,
                Aggregate.of(sums),
                LIMITATIONS,
                cases);
    }

    private static Figure figure(Metric metric, Sums sums, List<Prediction> predictions) {
        Double value = Sums.orNull(metric.of(sums));
        Calibration calibration = sums.calibration();
        return switch (metric) {
            case CA -> new Brier(value, Sums.orNull(calibration.brier()), calibration.cases(), predictions.size());
            case ECE10 -> new Ece(value, calibration.bins());
            case DUPLICATE_PAIR_F1 ->
                new PairF1(value, predictions.stream().map(Pairs::of).reduce(new Pairs(0, 0, 0), Pairs::plus));
            default -> Ratio.of(sums.numerator(metric), sums.denominator(metric));
        };
    }

    @Override
    public String text() {
        var table = new Table("", "value", "count", "95% Wilson interval");
        Stream.concat(metrics.entrySet().stream(), diagnostics.entrySet().stream())
                .forEach(entry -> {
                    Ratio ratio = entry.getValue() instanceof Ratio share ? share : null;
                    table.row(
                            entry.getKey().heading(),
                            entry.getValue().value(),
                            ratio,
                            ratio == null ? null : ratio.wilson95());
                });
        table.row(Metric.NV_SCORE.heading(), aggregate.value(), null, null);
        String missing = aggregate.missingMetrics().stream().map(Metric::key).collect(joining(", "));
        return "%s in %s, against %s gold%s.\n\n%s%s\n%s"
                .formatted(
                        Words.count(caseCount, "case"),
                        Words.count(eventCount, "event"),
                        Words.of(datasetKind),
                        errors == 0 ? "" : "; " + errors + " ended in an error",
                        table,
                        missing.isEmpty() ? "" : "There is no NVScore, as these are undefined: " + missing + ".\n",
                        Table.confusion(confusionMatrix));
    }
}
