package dev.sillok.evaluation.score;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sillok.circuit.Stance;
import dev.sillok.evaluation.AnswerKey;
import dev.sillok.evaluation.Entrant;
import dev.sillok.evaluation.Prediction;
import dev.sillok.evaluation.Target;
import dev.sillok.evaluation.Target.Truth;
import java.math.BigInteger;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class TargetScoreTest {
    private static final Entrant.Terms TERMS = new Entrant.Terms("model", "corpus", new Entrant.Spend(1, 1, 1));

    @Property(tries = 200, seed = "7")
    void everyMeasureIsItsDefinition(@ForAll long seed) {
        var maker = new Maker(new Random(seed));
        List<Prediction> predictions =
                maker.targets().stream().map(maker::prediction).toList();
        TargetScore score = TargetScore.of(AnswerKey.Kind.SYNTHETIC, predictions);
        var naive = new NaiveScore(predictions);

        score.metrics().forEach((metric, figure) -> assertSame(figure.value(), naive.of(metric), metric));
        score.diagnostics().forEach((metric, figure) -> assertSame(figure.value(), naive.of(metric), metric));
        assertSame(score.aggregate().value(), naive.of(Metric.NV_SCORE), Metric.NV_SCORE);
        assertThat(score.aggregate().missingMetrics().isEmpty())
                .isEqualTo(score.aggregate().value() != null);
    }

    @Property(tries = 30, seed = "7")
    void anIntervalIsThatOfScoringEveryDrawnCaseAgain(@ForAll long seed) {
        var maker = new Maker(new Random(seed));
        List<Target> targets = maker.targets();
        var baseline =
                new Entrant("a", TERMS, targets.stream().map(maker::prediction).toList());
        var candidate =
                new Entrant("b", TERMS, targets.stream().map(maker::prediction).toList());
        var bootstrap = new Bootstrap(21, BigInteger.valueOf(seed));
        List<String> events = targets.stream().map(Target::event).distinct().toList();
        DoubleSupplier uniform = bootstrap.uniform();
        List<List<String>> draws = Stream.generate(() -> events.stream()
                        .map(unused -> events.get((int) (uniform.getAsDouble() * events.size())))
                        .toList())
                .limit(events.size() > 1 ? 21 : 0)
                .toList();

        Comparison.of(AnswerKey.Kind.REVIEWED, baseline, candidate, bootstrap)
                .differences()
                .forEach((metric, found) -> {
                    double[] gains = draws.stream()
                            .mapToDouble(draw -> drawn(candidate, draw).of(metric)
                                    - drawn(baseline, draw).of(metric))
                            .filter(Double::isFinite)
                            .sorted()
                            .toArray();
                    List<Double> interval = found.eventBootstrap95();
                    assertThat(found.validBootstrapSamples()).isEqualTo(gains.length);
                    assertThat(interval != null).isEqualTo(gains.length == 21);
                    if (interval != null) {
                        assertSame(interval.get(0), (gains[0] + gains[1]) / 2, metric);
                        assertSame(interval.get(1), (gains[19] + gains[20]) / 2, metric);
                    }
                });
    }

    @Test
    void wilsonsIntervalStaysWithinZeroAndOne() {
        assertThat(Ratio.of(1, 2).wilson95()).containsExactly(0.09453120573423074, 0.9054687942657693);
        assertThat(Ratio.of(1, 1).wilson95()).containsExactly(0.20654931437723745, 1.0);
        assertThat(Ratio.of(0, 0)).isEqualTo(new Ratio(null, 0, 0, null));
    }

    private static NaiveScore drawn(Entrant entrant, List<String> events) {
        return new NaiveScore(events.stream()
                .flatMap(event -> entrant.predictions().stream()
                        .filter(one -> one.target().event().equals(event)))
                .toList());
    }

    private static void assertSame(@Nullable Double actual, double expected, Metric metric) {
        if (Double.isNaN(expected)) {
            assertThat(actual).as(metric.key()).isNull();
        } else {
            assertThat(actual).as(metric.key()).isCloseTo(expected, within(1e-9));
        }
    }

    /** Few names and coarse probabilities, so that paths, groups and ties are common. */
    private record Maker(Random random) {
        List<Target> targets() {
            return IntStream.rangeClosed(0, random.nextInt(40))
                    .mapToObj(number -> new Target(
                            "t",
                            "event" + random.nextInt(6),
                            "",
                            Instant.EPOCH,
                            any(Truth.values()),
                            random.nextBoolean(),
                            random.nextInt(4) == 0 ? List.of() : List.of(Set.of("a"), Set.of("a", "b")),
                            edges(),
                            evidence(Stream.of("1", "2", "3", "4", "5"))))
                    .toList();
        }

        Prediction prediction(Target target) {
            Prediction.Status status = any(Prediction.Status.values());
            var probabilities = new ArrayList<>(List.of(0.0, 0.0, 0.0, 0.0));
            random.ints(4, 0, 4).forEach(label -> probabilities.set(label, probabilities.get(label) + 0.25));
            return new Prediction(
                    target,
                    any(Truth.values()),
                    random.nextInt(80) == 0 ? null : probabilities,
                    status,
                    status == Prediction.Status.RESOLVED ? Set.of(any("a", "a", "b")) : Set.of(),
                    random.nextBoolean() ? target.edges() : edges(),
                    evidence(target.evidence().keySet().stream().sorted()));
        }

        private Set<Target.Link> edges() {
            return Stream.generate(() -> new Target.Link(
                            any("t", "t", "b"), any("a", "b"), any(Target.Relation.CITES, Target.Relation.QUOTES)))
                    .limit(random.nextInt(4))
                    .collect(toSet());
        }

        private Map<String, Target.Item> evidence(Stream<String> ids) {
            return ids.filter(id -> random.nextInt(4) > 0)
                    .collect(toMap(id -> id, id -> new Target.Item(any(Stance.values()), any("x", "y", "z"))));
        }

        @SafeVarargs
        private <T> T any(T... choices) {
            return choices[random.nextInt(choices.length)];
        }
    }
}
