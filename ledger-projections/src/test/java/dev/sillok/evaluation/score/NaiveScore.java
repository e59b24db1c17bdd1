package dev.sillok.evaluation.score;

import dev.sillok.circuit.Stance;
import dev.sillok.evaluation.Prediction;
import dev.sillok.evaluation.Target;
import dev.sillok.evaluation.Target.Truth;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Each measure straight from its definition, with every pair listed. An undefined one is NaN. */
record NaiveScore(List<Prediction> all) {
    /** An item of gold evidence, and what was predicted of it. */
    private record Both(Target.Item gold, Target.@Nullable Item given) {
        boolean says(Stance stance) {
            return given != null && given.stance() == stance;
        }
    }

    double of(Metric metric) {
        Predicate<Prediction> admitted = one -> one.decision() == Truth.TRUE;
        Predicate<Prediction> isTrue = one -> one.target().truth() == Truth.TRUE;
        Predicate<Prediction> isFalse = one -> one.target().truth() == Truth.FALSE;
        Predicate<Prediction> resolved = one -> one.status() == Prediction.Status.RESOLVED;
        Predicate<Prediction> traceable = one -> !one.target().rootSets().isEmpty();
        List<Both> items = all.stream().flatMap(one -> items(one).stream()).toList();
        Predicate<Both> supports = item -> item.gold().stance() == Stance.SUPPORTS;
        return switch (metric) {
            case VP -> share(all, admitted, isTrue);
            case FR -> share(all, isFalse, admitted.negate());
            case TR -> share(all, isTrue, admitted);
            case SR -> share(all, traceable, resolved.and(NaiveScore::traced));
            case EN -> share(items, item -> item.says(Stance.SUPPORTS), supports);
            case HFAR -> share(all, isFalse.and(one -> one.target().highRisk()), admitted);
            case CA -> 1 - all.stream().mapToDouble(NaiveScore::squaredError).sum() / all.size() / 2;
            case SOURCE_PRECISION -> share(all, resolved, NaiveScore::traced);
            case UNKNOWN_SOURCE_FALSE_PROMOTION -> share(all, traceable.negate(), resolved);
            case EDGE_PRECISION ->
                rightEdges() / all.stream().mapToInt(one -> one.edges().size()).sum();
            case ANNOTATED_EDGE_RECALL ->
                rightEdges()
                        / all.stream()
                                .mapToInt(one -> one.target().edges().size())
                                .sum();
            case EVIDENCE_SUPPORT_RECALL -> share(items, supports, item -> item.says(Stance.SUPPORTS));
            case STANCE_ACCURACY ->
                share(
                        items,
                        item -> item.given() != null,
                        item -> item.says(item.gold().stance()));
            case FALSE_IDENTIFICATION_RECALL -> share(all, isFalse, one -> one.decision() == Truth.FALSE);
            case CLASSIFICATION_ACCURACY ->
                share(all, one -> true, one -> one.decision() == one.target().truth());
            case ADMISSION_COVERAGE -> share(all, one -> true, admitted);
            case DUPLICATE_PAIR_F1 -> pairF1();
            case ECE10 -> calibrationError();
            case NV_SCORE ->
                100
                        * Math.pow(of(Metric.VP), 0.25)
                        * Math.pow(of(Metric.FR), 0.2)
                        * Math.pow(of(Metric.TR) * of(Metric.SR) * of(Metric.EN), 0.15)
                        * Math.pow(of(Metric.CA), 0.1)
                        * Math.pow(1 - of(Metric.HFAR), 2);
        };
    }

    private static <T> double share(List<T> all, Predicate<T> among, Predicate<T> hit) {
        return (double) all.stream().filter(among).filter(hit).count()
                / all.stream().filter(among).count();
    }

    private static List<Both> items(Prediction one) {
        return one.target().evidence().entrySet().stream()
                .map(item -> new Both(item.getValue(), one.evidence().get(item.getKey())))
                .toList();
    }

    private static boolean traced(Prediction one) {
        var reached = new HashSet<>(Set.of(one.target().id()));
        for (int pass = 0; pass < one.edges().size(); pass++) {
            one.edges().stream().filter(edge -> reached.contains(edge.from())).forEach(edge -> reached.add(edge.to()));
        }
        return one.target().rootSets().contains(one.roots())
                && one.target().edges().containsAll(one.edges())
                && reached.containsAll(one.roots());
    }

    private double rightEdges() {
        return (double) all.stream()
                .flatMap(one -> one.edges().stream().filter(one.target().edges()::contains))
                .count();
    }

    private static int truth(Prediction one) {
        return List.of(Truth.values()).indexOf(one.target().truth());
    }

    private static double squaredError(Prediction one) {
        List<Double> given = one.probabilities();
        return given == null
                ? Double.NaN
                : IntStream.range(0, 4)
                        .mapToDouble(i -> Math.pow(given.get(i) - (i == truth(one) ? 1 : 0), 2))
                        .sum();
    }

    private double calibrationError() {
        var gaps = new double[10];
        for (Prediction one : all) {
            List<Double> given = one.probabilities();
            if (given == null) {
                return Double.NaN;
            }
            double most = Collections.max(given);
            gaps[Math.min(9, (int) (most * 10))] += most - (given.indexOf(most) == truth(one) ? 1 : 0);
        }
        return DoubleStream.of(gaps).map(Math::abs).sum() / all.size();
    }

    private double pairF1() {
        double agreed = 0;
        double differed = 0;
        for (Prediction one : all) {
            List<Both> items = items(one);
            for (int i = 0; i < items.size(); i++) {
                for (Both other : items.subList(0, i)) {
                    Target.Item first = items.get(i).given();
                    Target.Item second = other.given();
                    boolean same =
                            items.get(i).gold().origin().equals(other.gold().origin());
                    boolean joined =
                            first != null && second != null && first.origin().equals(second.origin());
                    agreed += same && joined ? 2 : 0;
                    differed += same != joined ? 1 : 0;
                }
            }
        }
        return agreed / (agreed + differed);
    }
}
