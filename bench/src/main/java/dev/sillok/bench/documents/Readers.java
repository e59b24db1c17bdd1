package dev.sillok.bench.documents;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sillok.run.Source;
import dev.sillok.text.documents.Documents;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Scores and times the readers, and a peer on the same files.
 *
 * <p>Usage: {@code Readers DATA [PEER...]}. The peer is given the files' paths, and prints an {@link Output} for each as JSON Lines.
 */
public final class Readers {
    /** Each file's least processor time counts, so that neither side pays for starting up. */
    private static final int ROUNDS = 10;

    private static final ObjectMapper JSON = new ObjectMapper();

    record Output(String text, String title, String date, double seconds) {}

    record Sample(String set, int half, Path file, JsonNode expected) {}

    private Readers() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        var samples = new ArrayList<Sample>();
        for (String set : List.of("full-text", "metadata", "office")) {
            List<JsonNode> rows = JSON.readerFor(JsonNode.class)
                    .<JsonNode>readValues(
                            Path.of(args[0], set, "expected.jsonl").toFile())
                    .readAll();
            rows.sort(Comparator.comparing(row -> row.get("file").asText()));
            for (int i = 0; i < rows.size(); i++) {
                samples.add(new Sample(
                        set,
                        i % 2,
                        Path.of(args[0], set, rows.get(i).get("file").asText()),
                        rows.get(i)));
            }
        }
        Scores.print("sillok", samples, ours(samples));
        if (args.length > 1) {
            Scores.print("peer", samples, theirs(samples, List.of(args).subList(1, args.length)));
        }
    }

    private static Map<Sample, Output> ours(List<Sample> samples) throws IOException {
        var outputs = new HashMap<Sample, Output>();
        for (int round = 0; round < ROUNDS; round++) {
            for (Sample sample : samples) {
                byte[] bytes = Files.readAllBytes(sample.file());
                long start = processorTime();
                Source source = Documents.read("s", bytes, sample.file().toString(), null);
                var output = new Output(
                        source.text(),
                        String.valueOf(source.imprint().title()),
                        String.valueOf(source.imprint().publishedAt()),
                        (processorTime() - start) / 1e9);
                outputs.merge(sample, output, BinaryOperator.minBy(Comparator.comparingDouble(Output::seconds)));
            }
        }
        return outputs;
    }

    /** Of all Java threads, as a reader has one of its own. */
    private static long processorTime() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        return LongStream.of(threads.getAllThreadIds())
                .map(threads::getThreadCpuTime)
                .sum();
    }

    private static Map<Sample, Output> theirs(List<Sample> samples, List<String> peer)
            throws IOException, InterruptedException {
        var command = new ArrayList<>(peer);
        samples.forEach(sample -> command.add(sample.file().toString()));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<Output> printed = JSON.readerFor(Output.class)
                .<Output>readValues(process.getInputStream())
                .readAll();
        if (process.waitFor() != 0) {
            throw new IOException("the peer failed");
        }
        return IntStream.range(0, samples.size()).boxed().collect(Collectors.toMap(samples::get, printed::get));
    }
}
