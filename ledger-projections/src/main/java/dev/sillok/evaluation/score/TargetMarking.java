package dev.sillok.evaluation.score;

import dev.sillok.circuit.Stance;
import dev.sillok.evaluation.Prediction;
import dev.sillok.evaluation.Target;
import dev.sillok.evaluation.Target.Truth;
import java.util.List;

/** Marks predictions against their targets. */
final class TargetMarking {
    private final Sums sums = new Sums(Metric.values().length);

    private TargetMarking() {}

    static Sums mark(List<Prediction> predictions) {
        var marking = new TargetMarking();
        for (Prediction prediction : predictions) {
            marking.decision(prediction);
            marking.source(prediction);
            marking.evidence(prediction);
        }
        return marking.sums;
    }

    static boolean isSourceCorrect(Prediction prediction) {
        Target target = prediction.target();
        return prediction.status() == Prediction.Status.RESOLVED
                && target.rootSets().contains(prediction.roots())
                && target.edges().containsAll(prediction.edges())
                && Target.reached(target.id(), prediction.edges()).containsAll(prediction.roots());
    }

    @SuppressWarnings("EnumOrdinal") // Probabilities come in the labels' order.
    private void decision(Prediction prediction) {
        Truth truth = prediction.target().truth();
        Truth decision = prediction.decision();
        boolean admitted = decision == Truth.TRUE;
        boolean isFalse = truth == Truth.FALSE;
        sums.count(Metric.VP, truth == Truth.TRUE, admitted);
        sums.count(Metric.FR, !admitted && decision != null, isFalse);
        sums.count(Metric.TR, admitted, truth == Truth.TRUE);
        sums.count(Metric.HFAR, admitted, isFalse && prediction.target().highRisk());
        sums.count(Metric.FALSE_IDENTIFICATION_RECALL, decision == Truth.FALSE, isFalse);
        sums.count(Metric.CLASSIFICATION_ACCURACY, decision == truth, true);
        sums.count(Metric.ADMISSION_COVERAGE, admitted, true);
        List<Double> given = prediction.probabilities();
        sums.calibration()
                .add(
                        given == null
                                ? null
                                : given.stream()
                                        .mapToDouble(Double::doubleValue)
                                        .toArray(),
                        truth.ordinal());
    }

    private void source(Prediction prediction) {
        Target target = prediction.target();
        boolean correct = isSourceCorrect(prediction);
        boolean resolved = prediction.status() == Prediction.Status.RESOLVED;
        sums.count(Metric.SR, correct, target.isTraceable());
        sums.count(Metric.SOURCE_PRECISION, correct, resolved);
        sums.count(Metric.UNKNOWN_SOURCE_FALSE_PROMOTION, resolved, !target.isTraceable());
        prediction
                .edges()
                .forEach(
                        edge -> sums.count(Metric.EDGE_PRECISION, target.edges().contains(edge), true));
        target.edges()
                .forEach(edge -> sums.count(
                        Metric.ANNOTATED_EDGE_RECALL, prediction.edges().contains(edge), true));
    }

    private void evidence(Prediction prediction) {
        prediction.target().evidence().forEach((id, gold) -> {
            Target.Item given = prediction.evidence().get(id);
            Stance stance = given == null ? null : given.stance();
            sums.count(Metric.EN, gold.stance() == Stance.SUPPORTS, stance == Stance.SUPPORTS);
            sums.count(Metric.EVIDENCE_SUPPORT_RECALL, stance == Stance.SUPPORTS, gold.stance() == Stance.SUPPORTS);
            sums.count(Metric.STANCE_ACCURACY, stance == gold.stance(), stance != null);
        });
        Pairs pairs = Pairs.of(prediction);
        sums.count(Metric.DUPLICATE_PAIR_F1, 2 * pairs.tp(), 2 * pairs.tp() + pairs.fp() + pairs.fn());
    }
}
