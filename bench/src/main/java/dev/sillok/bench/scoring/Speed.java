package dev.sillok.bench.scoring;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Times {@code ./sillok compare} as a whole command, in a 512 MB heap, on random targets: five to an event, each with
 * four items of evidence and up to three edges. Exits with 1 if the median misses the target.
 */
public final class Speed {
    /** A hundredth of FactCircuit's time, which leaves out its start and its parsing. */
    private static final double TARGET_SECONDS = 2.39;

    private static final int TARGETS = Integer.getInteger("targets", 10_000);
    private static final int RUNS = 5;
    private static final String CUTOFF = "2026-01-01T00:00:00Z";
    private static final List<String> LABELS = List.of("true", "false", "disputed", "unverifiable");
    private static final List<String> STANCES = List.of("supports", "contradicts", "neutral");

    private final Random random = new Random(7);

    private Speed() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        if (arguments.length != 1) {
            System.err.println("usage, from the project's root: [-Dtargets=N] Speed OUTPUT_FOLDER");
            System.exit(2);
        }
        Path folder = Files.createDirectories(Path.of(arguments[0]));
        var command = new ArrayList<>(List.of("./sillok", "compare", "--bootstrap-samples", "100"));
        for (var file : new Speed().files().entrySet()) {
            Path path = folder.resolve(file.getKey() + ".json");
            new ObjectMapper().writeValue(path.toFile(), file.getValue());
            command.add(path.toString());
        }
        var compare = new ProcessBuilder(command)
                .inheritIO()
                .redirectOutput(folder.resolve("compared.json").toFile());
        compare.environment().put("JAVA_OPTS", "-Xmx512m");
        seconds(compare); // The launcher may have to build.
        var times = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            times[run] = seconds(compare);
        }
        Arrays.sort(times);
        System.out.printf(
                Locale.ROOT,
                "%,d targets, 100 samples: median %.2f s, from %.2f to %.2f; the target is %.2f%n",
                TARGETS,
                times[RUNS / 2],
                times[0],
                times[RUNS - 1],
                TARGET_SECONDS);
        System.exit(times[RUNS / 2] <= TARGET_SECONDS ? 0 : 1);
    }

    private static double seconds(ProcessBuilder command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        if (command.start().waitFor() != 0) {
            throw new IllegalStateException("compare failed");
        }
        return (System.nanoTime() - start) / 1e9;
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

    private static List<Object> cases(Function<Integer, Object> maker) {
        return IntStream.range(0, TARGETS).boxed().map(maker).toList();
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
