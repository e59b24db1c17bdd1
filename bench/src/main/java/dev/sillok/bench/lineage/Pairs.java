package dev.sillok.bench.lineage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;

/**
 * Scores a command's {@code origins} against labelled pairs.
 *
 * <p>Usage: {@code Pairs DATA COMMAND...}. Each set's {@code sources.jsonl} is put after the command.
 */
public final class Pairs {
    private static final List<String> SETS = List.of("counter", "short-answers", "revisions", "semeval");
    private static final Set<String> DERIVED = Set.of("wholly_derived", "near_copy", "light_revision", "revision");
    private static final ObjectMapper JSON = new ObjectMapper();

    /** @param half the thresholds were chosen on {@code fit} */
    record Pair(String set, String half, String label, boolean joined) {}

    private Pairs() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        List<Pair> pairs = new ArrayList<>();
        for (String set : SETS) {
            Path folder = Path.of(args[0], set);
            List<String> command = new ArrayList<>(List.of(args).subList(1, args.length));
            command.add(folder.resolve("sources.jsonl").toString());
            pairs.addAll(judged(set, folder.resolve("pairs.jsonl"), groups(command)));
        }
        for (String half : List.of("fit", "held", "all")) {
            List<Pair> some = pairs.stream()
                    .filter(pair -> half.equals("all") || pair.half.equals(half))
                    .toList();
            SETS.forEach(set -> print(
                    half,
                    set,
                    some.stream().filter(pair -> pair.set.equals(set)).toList()));
            print(half, "pooled", some);
        }
    }

    static double f1(List<Pair> pairs) {
        long found = joined(pairs, DERIVED);
        return 2.0 * found / (found + count(pairs, DERIVED) + joined(pairs, Set.of("not_derived")));
    }

    private static Map<String, Integer> groups(List<String> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        JsonNode origins = JSON.readTree(process.getInputStream()).path("origins");
        if (process.waitFor() != 0) {
            throw new IOException(command + " failed");
        }
        Map<String, Integer> groups = new HashMap<>();
        for (int group = 0; group < origins.size(); group++) {
            for (JsonNode id : origins.get(group)) {
                groups.put(id.asText(), group);
            }
        }
        return groups;
    }

    private static List<Pair> judged(String set, Path file, Map<String, Integer> groups) throws IOException {
        try (MappingIterator<JsonNode> rows = JSON.readerFor(JsonNode.class).readValues(file.toFile())) {
            return rows.readAll().stream()
                    .map(row -> {
                        String first = row.path("a").asText();
                        Integer group = groups.get(first);
                        boolean joined = group != null
                                && group.equals(groups.get(row.path("b").asText()));
                        return new Pair(set, half(first), row.path("label").asText(), joined);
                    })
                    .toList();
        }
    }

    /** By the original's id, so that its pairs stay together. */
    private static String half(String id) {
        CRC32 sum = new CRC32();
        sum.update(id.getBytes(StandardCharsets.UTF_8));
        return sum.getValue() % 2 == 0 ? "fit" : "held";
    }

    private static void print(String half, String set, List<Pair> pairs) {
        System.out.printf(
                Locale.ROOT,
                "%-4s %-13s F1 %.3f  joined: derived %s, not derived %s, different story %s, same story %s%n",
                half,
                set,
                f1(pairs),
                share(pairs, DERIVED),
                share(pairs, Set.of("not_derived")),
                share(pairs, Set.of("different_story")),
                share(pairs, Set.of("same_story")));
    }

    private static String share(List<Pair> pairs, Set<String> labels) {
        return joined(pairs, labels) + "/" + count(pairs, labels);
    }

    private static long joined(List<Pair> pairs, Set<String> labels) {
        return count(pairs.stream().filter(Pair::joined).toList(), labels);
    }

    private static long count(List<Pair> pairs, Set<String> labels) {
        return pairs.stream().filter(pair -> labels.contains(pair.label)).count();
    }
}
