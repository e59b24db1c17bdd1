package dev.sillok.bench.scoring;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Gold and two systems' predictions for random targets: five to an event, each with four items of evidence and up to three edges. */
public final class RandomTargets {
    private static final String CUTOFF = "2026-01-01T00:00:00Z";
    private static final List<String> LABELS = List.of("true", "false", "disputed", "unverifiable");
    private static final List<String> STANCES = List.of("supports", "contradicts", "neutral");

    private final Random random = new Random(7);

    private final int count;

    private RandomTargets(int count) {
        this.count = count;
    }

    /** Writes {@code gold.json}, {@code baseline.json} and {@code candidate.json}, and gives them in that order. */
    public static List<Path> write(Path folder, int count) throws IOException {
        var paths = new ArrayList<Path>();
        for (var file : new RandomTargets(count).files().entrySet()) {
            Path path = folder.resolve(file.getKey() + ".json");
            new ObjectMapper().writeValue(path.toFile(), file.getValue());
            paths.add(path);
        }
        return paths;
    }

    private Map<String, Object> files() {
        var files = new LinkedHashMap<String, Object>();
        files.put("gold", Map.of("schema_version", 1, "dataset_kind", "synthetic", "cases", cases(this::target)));
        for (String name : List.of("baseline", "candidate")) {
            var run = Map.of("name", name, "model_id", "none", "corpus_id", "random", "per_target_budget", spend(100));
            files.put(name, Map.of("schema_version", 1, "run", run, "cases", cases(this::prediction)));
        }
        return files;
    }

    private List<Object> cases(Function<Integer, Object> maker) {
        return IntStream.range(0, count).boxed().map(maker).toList();
    }

    private Object target(int number) {
        int depth = random.nextInt(4);
        var source = Map.of(
                "traceable",
                depth > 0,
                "acceptable_root_sets",
                depth > 0 ? List.of(List.of("s" + depth)) : List.of(),
                "valid_edges",
                chain(number, depth));
        return Map.of(
                "id",
                "t" + number,
                "event_id",
                "event" + number / 5,
                "as_of",
                CUTOFF,
                "truth",
                any(LABELS),
                "high_risk",
                random.nextBoolean(),
                "source",
                source,
                "evidence",
                evidence());
    }

    private Object prediction(int number) {
        int depth = random.nextInt(4);
        double first = random.nextDouble() / 2;
        double second = random.nextDouble() / 2;
        var source = Map.of(
                "status", depth > 0 ? "resolved" : "unresolved",
                "roots", depth > 0 ? List.of("s" + depth) : List.of(),
                "edges", chain(number, depth));
        return Map.of(
                "id", "t" + number,
                "as_of", CUTOFF,
                "decision", any(LABELS),
                "probabilities",
                        Map.of("true", first, "false", 0.5 - first, "disputed", second, "unverifiable", 0.5 - second),
                "source", source,
                "evidence", evidence(),
                "usage", spend(random.nextInt(100)));
    }

    private static Object chain(int number, int depth) {
        return IntStream.range(0, depth)
                .mapToObj(
                        i -> Map.of("from", i == 0 ? "t" + number : "s" + i, "to", "s" + (i + 1), "relation", "cites"))
                .toList();
    }

    private Object evidence() {
        return IntStream.range(0, 4)
                .mapToObj(i -> Map.of("id", "e" + i, "stance", any(STANCES), "origin", "group" + random.nextInt(3)))
                .toList();
    }

    private static Object spend(int amount) {
        return Map.of("retrieval_calls", amount, "model_tokens", amount, "wall_seconds", amount);
    }

    private String any(List<String> words) {
        return words.get(random.nextInt(words.size()));
    }
}
