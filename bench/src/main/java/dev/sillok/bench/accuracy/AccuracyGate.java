package dev.sillok.bench.accuracy;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import dev.sillok.evaluation.score.Measure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One threshold under {@code accuracy} in a gates file. One whose set was not given is missed.
 *
 * @param set a set's name, or {@code held-out} for the second halves of all
 * @param ofBare whether the threshold is a multiple of the bare model's figure
 */
record AccuracyGate(
        String set,
        Measure measure,
        @Nullable Double atLeast,
        @Nullable Double atMost,
        boolean ofBare) {

    record Result(boolean passed, String line) {}

    AccuracyGate {
        if ((atLeast == null) == (atMost == null)) {
            throw new IllegalArgumentException("an accuracy gate has at_least or at_most");
        }
    }

    static List<AccuracyGate> read(Path file) throws IOException {
        var json = new ObjectMapper().setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE);
        return json.readerForListOf(AccuracyGate.class)
                .readValue(json.readTree(file.toFile()).required("accuracy"));
    }

    Result hold(List<Trial> trials) {
        Optional<Trial> own =
                trials.stream().filter(trial -> trial.name().equals(set)).findFirst();
        Double value = set.equals("held-out")
                ? Trial.pooled(measure, trials.stream().map(Trial::heldOut).toList())
                        .value()
                : own.map(trial -> Trial.measure(measure, trial.circuit()).value())
                        .orElse(null);
        double scale = ofBare
                ? own.map(trial -> Trial.measure(measure, trial.bare()).value()).orElse(Double.NaN)
                : 1;
        double threshold = scale * (atLeast != null ? atLeast : requireNonNull(atMost));
        boolean passed = value != null && (atLeast != null ? value >= threshold : value <= threshold);
        return new Result(
                passed,
                "%s %s %s: %s, and must be at %s %s"
                        .formatted(
                                passed ? "passed" : "MISSED",
                                set,
                                measure.key(),
                                value == null ? "not measured" : Tables.percent(value),
                                atLeast != null ? "least" : "most",
                                Tables.percent(threshold)));
    }
}
