package dev.sillok.evaluation.score;

import dev.sillok.circuit.Verdict;
import dev.sillok.evaluation.GoldClaim;
import dev.sillok.evaluation.GoldClaim.Excerpt;
import dev.sillok.evaluation.GoldClaim.Label;
import dev.sillok.ledger.Content;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Marks verdicts against the labels that one set of gold uses. */
@SuppressWarnings("EnumOrdinal") // The slots are never stored.
final class Marking {
    /** A slot for each measure, and after them one for each label's F1. */
    private static final int F1 = Measure.values().length;

    private static final int LABELS = Label.values().length;

    private final Set<Label> used = EnumSet.noneOf(Label.class);

    Marking(List<Graded> rows) {
        rows.forEach(row -> used.add(row.gold().label()));
    }

    double value(Measure measure, Sums sums) {
        return switch (measure) {
            case BALANCED_ACCURACY -> (sums.ratio(Measure.RECALL) + sums.ratio(Measure.SPECIFICITY)) / 2;
            case MACRO_F1 ->
                used.stream()
                        .mapToDouble(label -> sums.ratio(F1 + label.ordinal()))
                        .filter(Double::isFinite)
                        .average()
                        .orElse(Double.NaN);
            case ECE10 -> sums.calibration().expectedError();
            case BRIER -> sums.calibration().brier();
            default -> sums.ratio(measure);
        };
    }

    Sums mark(Graded row) {
        var sums = new Sums(F1 + LABELS);
        Label truth = row.gold().label();
        Verdict verdict = row.verdict();
        boolean checked = verdict != Verdict.ERROR;
        boolean passed = verdict == Verdict.SUPPORTED;
        boolean supported = truth == Label.SUPPORTED;
        boolean right = checked && label(verdict, truth) == truth;
        boolean sameSide = passed == supported && (verdict == Verdict.CONTRADICTED) == (truth == Label.CONTRADICTED);
        sums.count(Measure.RECALL, passed, supported);
        sums.count(Measure.WRONGLY_SUPPORTED, passed, !supported);
        sums.count(Measure.SPECIFICITY, checked && !passed, !supported);
        sums.count(
                Measure.SUPPORTED_DISPUTED,
                verdict == Verdict.CONTRADICTED || verdict == Verdict.CONFLICTING,
                supported);
        sums.count(Measure.ACCURACY, right, true);
        sums.count(Measure.THREE_WAY_ACCURACY, checked && sameSide, !used.contains(Label.NOT_SUPPORTED));
        sums.count(F1 + truth.ordinal(), right ? 2 : 0, 1);
        if (checked) {
            sums.count(F1 + label(verdict, truth).ordinal(), 0, 1);
        }
        sums.calibration().add(probabilities(row), truth.ordinal());
        markEvidence(row.gold(), checked ? row.quotes() : List.of(), sums);
        return sums;
    }

    /** A verdict in the gold's own terms, which may not tell contradicted from unresolved. */
    private Label label(Verdict verdict, Label truth) {
        Label own = Label.valueOf(verdict.name());
        boolean coarse = truth == Label.NOT_SUPPORTED || (used.contains(Label.NOT_SUPPORTED) && !used.contains(own));
        return coarse && (own == Label.CONTRADICTED || own == Label.UNRESOLVED) ? Label.NOT_SUPPORTED : own;
    }

    private double @Nullable [] probabilities(Graded row) {
        if (row.verdict() == Verdict.ERROR || row.probabilities().isEmpty()) {
            return null;
        }
        var byLabel = new double[LABELS];
        for (Verdict verdict : EnumSet.complementOf(EnumSet.of(Verdict.ERROR))) {
            byLabel[label(verdict, row.gold().label()).ordinal()] +=
                    row.probabilities().getOrDefault(verdict, 0.0);
        }
        return byLabel;
    }

    /** A claim with no gold evidence says nothing about quotes. Recall is held to the answer that is best covered. */
    private static void markEvidence(GoldClaim gold, List<Excerpt> given, Sums sums) {
        if (gold.evidence().isEmpty()) {
            return;
        }
        if (given.stream().anyMatch(quote -> quote.quote().equals(Content.GONE))) { // Neither right nor wrong.
            sums.count(Measure.EVIDENCE_PRECISION.ordinal(), Double.NaN, 1);
            sums.count(Measure.EVIDENCE_RECALL.ordinal(), Double.NaN, 1);
            return;
        }
        List<Excerpt> quotes = given.stream().distinct().toList();
        quotes.forEach(quote -> sums.count(Measure.EVIDENCE_PRECISION, meets(quote, gold.evidence()), true));
        ToDoubleFunction<List<Excerpt>> covered = answer ->
                answer.stream().filter(wanted -> meets(wanted, quotes)).count() / (double) answer.size();
        gold.evidenceSets().stream()
                .map(indexes -> indexes.stream().map(gold.evidence()::get).toList())
                .max(Comparator.comparingDouble(covered))
                .orElse(gold.evidence())
                .forEach(wanted -> sums.count(Measure.EVIDENCE_RECALL, meets(wanted, quotes), true));
    }

    /** People and programs cut sentences differently, so one excerpt may hold the other. */
    private static boolean meets(Excerpt one, List<Excerpt> others) {
        return others.stream()
                .anyMatch(other -> other.source().equals(one.source())
                        && (other.quote().contains(one.quote().strip())
                                || one.quote().contains(other.quote().strip())));
    }
}
