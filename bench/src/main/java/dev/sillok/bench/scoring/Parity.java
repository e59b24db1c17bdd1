package dev.sillok.bench.scoring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sillok.Evaluation;
import dev.sillok.Sillok;
import dev.sillok.evaluation.score.Bootstrap;
import dev.sillok.report.output.JsonOutput;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Scores FactCircuit's example files, and compares with what FactCircuit made of them. Exits with 1 if any differs. */
public final class Parity {
    private static final double TOLERANCE = 1e-9;
    private static final Set<String> PROSE = Set.of("limitations", "note");

    private Parity() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments.length != 1) {
            System.err.println("usage: Parity FOLDER, which holds the examples, generated/ and expected/");
            System.exit(2);
        }
        Path data = Path.of(arguments[0]);
        boolean equal = true;
        try (Sillok sillok = Sillok.open(Path.of(".sillok"))) {
            for (var result : results(sillok.evaluation(), data).entrySet()) {
                var json = new ObjectMapper();
                JsonNode expected = json.readTree(
                        data.resolve("expected/" + result.getKey() + ".json").toFile());
                List<String> differences = differences(
                                "", expected, json.readTree(JsonOutput.pretty(result.getValue())))
                        .toList();
                System.out.println(result.getKey() + ": " + (differences.isEmpty() ? "equal" : differences));
                equal &= differences.isEmpty();
            }
        }
        System.exit(equal ? 0 : 1);
    }

    private static Map<String, Object> results(Evaluation scorer, Path data) {
        InputStream none = InputStream.nullInputStream();
        Path gold = data.resolve("evaluation_gold.json");
        Path gold60 = data.resolve("generated/gold_60.json");
        Path baseline60 = data.resolve("generated/baseline_60.json");
        Path candidate60 = data.resolve("generated/candidate_60.json");
        var results = new LinkedHashMap<String, Object>();
        results.put("score", scorer.score(gold, data.resolve("evaluation_predictions.json"), none));
        results.put("score_60_baseline", scorer.score(gold60, baseline60, none));
        results.put("score_60_candidate", scorer.score(gold60, candidate60, none));
        results.put(
                "compare",
                scorer.compare(
                        gold,
                        data.resolve("comparison_baseline.json"),
                        data.resolve("comparison_candidate.json"),
                        none,
                        new Bootstrap(100, BigInteger.ZERO)));
        results.put(
                "compare_60",
                scorer.compare(gold60, baseline60, candidate60, none, new Bootstrap(500, BigInteger.valueOf(42))));
        return results;
    }

    /** The pointer of each value that differs, or that only one of the two has. */
    static Stream<String> differences(String at, JsonNode expected, JsonNode actual) {
        if (expected.isObject() && actual.isObject()) {
            return Stream.concat(expected.propertyStream(), actual.propertyStream())
                    .map(Map.Entry::getKey)
                    .distinct()
                    .filter(key -> !PROSE.contains(key))
                    .flatMap(key -> differences(at + "/" + key, expected.path(key), actual.path(key)));
        }
        if (expected.isArray() && actual.isArray()) {
            return IntStream.range(0, Math.max(expected.size(), actual.size()))
                    .boxed()
                    .flatMap(i -> differences(at + "/" + i, expected.path(i), actual.path(i)));
        }
        boolean same = (expected.isNumber() && actual.isNumber())
                ? Math.abs(expected.asDouble() - actual.asDouble()) <= TOLERANCE
                : expected.equals(actual);
        return same ? Stream.empty() : Stream.of(at);
    }
}
