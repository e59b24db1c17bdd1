package dev.sillok.evaluation.score;

import static java.util.Objects.requireNonNull;

import dev.sillok.circuit.Verdict;
import dev.sillok.evaluation.GoldClaim.Label;
import dev.sillok.ledger.Words;
import java.math.BigInteger;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * Verdicts against gold labels. It needs no ledger. A claim that ended in an error is never right.
 *
 * @param metrics shares, from 0 to 1; the Brier score goes up to 2
 * @param confusionMatrix by gold label, then by verdict
 */
public record ClaimScore(
        int claimCount,
        long errors,
        int bootstrapSamples,
        BigInteger seed,
        Map<Measure, Estimate> metrics,
        Map<Label, Map<Verdict, Integer>> confusionMatrix)
        implements Scorecard {

    /** @param rows at least one */
    public static ClaimScore of(List<Graded> rows, Bootstrap bootstrap) {
        var marking = new Marking(rows);
        List<Sums> marks = rows.stream().map(marking::mark).toList();
        Sums total = Sums.of(marks);
        List<Sums> draws = bootstrap.draw(marks);
        var metrics = new EnumMap<Measure, Estimate>(Measure.class);
        for (Measure measure : Measure.values()) {
            double[] drawn = draws.stream()
                    .mapToDouble(draw -> marking.value(measure, draw))
                    .toArray();
            metrics.put(measure, Estimate.of(marking.value(measure, total), drawn));
        }
        var confusion = new EnumMap<Label, Map<Verdict, Integer>>(Label.class);
        for (Graded row : rows) {
            confusion
                    .computeIfAbsent(row.gold().label(), label -> zeros(Verdict.class))
                    .merge(row.verdict(), 1, Integer::sum);
        }
        long errors =
                rows.stream().filter(row -> row.verdict() == Verdict.ERROR).count();
        return new ClaimScore(rows.size(), errors, bootstrap.samples(), bootstrap.seed(), metrics, confusion);
    }

    /** Candidate less baseline, with a paired interval. Both must hold the same claims in the same order. */
    public static Estimate gain(Measure measure, List<Graded> baseline, List<Graded> candidate, Bootstrap bootstrap) {
        if (!baseline.stream()
                .map(Graded::gold)
                .toList()
                .equals(candidate.stream().map(Graded::gold).toList())) {
            throw new IllegalArgumentException("the two systems were not graded on the same claims");
        }
        var marking = new Marking(baseline);
        List<Sums> before = baseline.stream().map(marking::mark).toList();
        List<Sums> after = candidate.stream().map(marking::mark).toList();
        return Estimate.of(
                marking.value(measure, Sums.of(after)) - marking.value(measure, Sums.of(before)),
                Bootstrap.gains(bootstrap.draw(before), bootstrap.draw(after), draw -> marking.value(measure, draw)));
    }

    /** Over several sets at once, each marked against the labels that it uses. Not for macro-F1, which needs one list of labels. */
    public static Estimate pooled(Measure measure, List<List<Graded>> sets, Bootstrap bootstrap) {
        List<Sums> marks = sets.stream()
                .flatMap(rows -> rows.stream().map(new Marking(rows)::mark))
                .toList();
        ToDoubleFunction<Sums> value = sums -> new Marking(List.of()).value(measure, sums);
        return Estimate.of(
                value.applyAsDouble(Sums.of(marks)),
                bootstrap.draw(marks).stream().mapToDouble(value).toArray());
    }

    public Estimate get(Measure measure) {
        return requireNonNull(metrics.get(measure));
    }

    @Override
    public String text() {
        var table = new Table("", "value", "95% interval");
        metrics.forEach((measure, estimate) -> table.row(measure.key(), estimate.value(), estimate.bootstrap95()));
        return "%s, with %s. Drawn %s times with seed %s.\n\n%s\n%s"
                .formatted(
                        Words.count(claimCount, "claim"),
                        Words.count(errors, "error"),
                        bootstrapSamples,
                        seed,
                        table,
                        Table.confusion(confusionMatrix));
    }

    static <E extends Enum<E>> Map<E, Integer> zeros(Class<E> type) {
        var counts = new EnumMap<E, Integer>(type);
        EnumSet.allOf(type).forEach(key -> counts.put(key, 0));
        return counts;
    }
}
