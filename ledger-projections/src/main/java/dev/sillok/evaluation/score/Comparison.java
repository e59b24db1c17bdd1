package dev.sillok.evaluation.score;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.sillok.evaluation.AnswerKey;
import dev.sillok.evaluation.Entrant;
import dev.sillok.evaluation.Prediction;
import dev.sillok.ledger.Words;
import java.math.BigInteger;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Two systems on the same gold and terms, with intervals from paired draws of whole events. It names no winner. */
public record Comparison(
        AnswerKey.Kind datasetKind,
        boolean declaredBudgetsMatch,
        @JsonUnwrapped Entrant.Terms terms,
        String baselineName,
        String candidateName,
        int bootstrapSamples,
        BigInteger seed,
        int eventCount,
        Map<Metric, Difference> differences,
        String conclusion,
        List<String> limitations)
        implements Scorecard {
    private static final List<String> LIMITATIONS = List.of(
            "Models, corpora, budgets and usage are as the two files declare them, and were not checked.",
            "The intervals are not corrected for making 19 comparisons at once.");

    /** @param delta the candidate's less the baseline's */
    public record Difference(
            @Nullable Double baseline,
            @Nullable Double candidate,
            @Nullable Double delta,
            @Nullable List<Double> eventBootstrap95,
            long validBootstrapSamples,
            String intervalStatus,
            String preferredDirection) {
        static Difference of(Metric metric, double baseline, double candidate, double[] gains) {
            List<Double> interval = Bootstrap.interval(gains);
            return new Difference(
                    Sums.orNull(baseline),
                    Sums.orNull(candidate),
                    Sums.orNull(candidate - baseline),
                    interval,
                    DoubleStream.of(gains).filter(Double::isFinite).count(),
                    interval == null ? "insufficient_events_or_undefined_resample_metrics" : "computed",
                    metric.lowerIsBetter() ? "lower" : "higher");
        }
    }

    /** Both must have answered the same gold. */
    public static Comparison of(AnswerKey.Kind kind, Entrant baseline, Entrant candidate, Bootstrap bootstrap) {
        List<Sums> before = byEvent(baseline);
        List<Sums> after = byEvent(candidate);
        Sums allBefore = Sums.of(before);
        Sums allAfter = Sums.of(after);
        List<Sums> drawnBefore = bootstrap.draw(before);
        List<Sums> drawnAfter = bootstrap.draw(after);
        var differences = new EnumMap<Metric, Difference>(Metric.class);
        for (Metric metric : Metric.values()) {
            double[] gains = Bootstrap.gains(drawnBefore, drawnAfter, metric::of);
            differences.put(metric, Difference.of(metric, metric.of(allBefore), metric.of(allAfter), gains));
        }
        return new Comparison(
                kind,
                baseline.terms().equals(candidate.terms()),
                baseline.terms(),
                baseline.name(),
                candidate.name(),
                bootstrap.samples(),
                bootstrap.seed(),
                before.size(),
                differences,
                kind == AnswerKey.Kind.SYNTHETIC
                        ? "synthetic_no_realworld_claim"
                        : "requires_predeclared_gate_and_adjudication_review",
                LIMITATIONS);
    }

    private static List<Sums> byEvent(Entrant entrant) {
        Map<String, List<Prediction>> events = entrant.predictions().stream()
                .collect(groupingBy(prediction -> prediction.target().event(), LinkedHashMap::new, toList()));
        return events.values().stream().map(TargetMarking::mark).toList();
    }

    @Override
    public String text() {
        var table = new Table("", "baseline", "candidate", "difference", "95% interval");
        differences.forEach((metric, one) ->
                table.row(metric.heading(), one.baseline(), one.candidate(), one.delta(), one.eventBootstrap95()));
        return """
                Baseline: %s. Candidate: %s.
                %s of %s gold, drawn %s times with seed %s.

                %s
                There is no interval for a single event, or where a draw leaves the measure undefined.
                %s
                """.formatted(
                        Table.cell(baselineName),
                        Table.cell(candidateName),
                        Words.count(eventCount, "event"),
                        Words.of(datasetKind),
                        bootstrapSamples,
                        seed,
                        table,
                        String.join("\n", limitations));
    }
}
