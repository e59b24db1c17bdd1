package dev.sillok.bench.loop;

import static java.util.stream.Collectors.joining;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.circuit.Budget;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Layer;
import dev.sillok.circuit.Probabilities;
import dev.sillok.circuit.Tracing;
import dev.sillok.ledger.files.PrivateFiles;
import dev.sillok.report.ClaimResult;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Times the whole loop, ledger and report included, on some sources and on ten times as many. The judge costs nothing. */
public final class Growth {
    private static final String CLAIM = "The storm sank 14 boats at Pellmarsh.";
    private static final int REPEATS = 3;

    private static final Judge LITERAL = Judge.of(
            "looks for the very words",
            (passage, statement) ->
                    passage.contains(statement) ? new Probabilities(1, 0, 0) : new Probabilities(0, 0, 1));

    private Growth() {}

    /** {@code FOLDER}, in which it makes and deletes its ledgers. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        compare(folder, "check, 20 claims, unrelated sources", 2_000, count -> check(count, Growth::filler));
        compare(folder, "check, 20 claims, one story in copies", 2_000, count -> check(count, n -> CLAIM + filler(0)));
        compare(folder, "trace, a chain delivered at once", 1_000, count -> chain(count, count));
        compare(folder, "trace, a chain at one link a round", 100, count -> chain(count, 1));
    }

    private static void compare(Path folder, String shape, int count, IntFunction<Submission> submission)
            throws IOException {
        seconds(folder, submission.apply(10 * count)); // Warms the JVM, which would otherwise flatter the ratio.
        double few = Double.MAX_VALUE;
        double many = Double.MAX_VALUE;
        for (int i = 0; i < REPEATS; i++) {
            few = Math.min(few, seconds(folder, submission.apply(count)));
            many = Math.min(many, seconds(folder, submission.apply(10 * count)));
        }
        System.out.printf(
                Locale.ROOT,
                "%-40s %,7d: %6.2f s %,7d: %6.2f s  %.1fx%n",
                shape,
                count,
                few,
                10 * count,
                many,
                many / few);
    }

    private static double seconds(Path folder, Submission submission) throws IOException {
        PrivateFiles.deleteTree(folder.resolve("ledger"));
        PrivateFiles.deleteTree(folder.resolve("home"));
        long start = System.nanoTime();
        try (Sillok sillok = new Settings(Map.of())
                .ledger(folder.resolve("ledger"))
                .home(folder.resolve("home"))
                .judge(LITERAL)
                .open()) {
            ClaimResult claim = sillok.check(submission).claims().get(0);
            if (!claim.checked() || (claim.traced() && claim.origins().isEmpty())) {
                throw new IllegalStateException("the first claim stopped for " + claim.stopReason());
            }
        }
        return (System.nanoTime() - start) / 1e9;
    }

    private static Submission check(int count, IntFunction<String> text) {
        var claims = IntStream.range(0, 20)
                .mapToObj(n -> new Claim("c" + n, CLAIM.replace("14", "" + (14 + n))))
                .toList();
        return new Submission(
                claims,
                IntStream.range(0, count).mapToObj(n -> page(n, text.apply(n))).toList());
    }

    private static Submission chain(int count, int eachRound) {
        List<Source> sources = IntStream.range(0, count)
                .mapToObj(n -> page(
                        n, n + 1 == count ? "Harbour log. " + CLAIM : CLAIM + filler(n) + " Source: " + url(n + 1)))
                .toList();
        List<String> ids = sources.stream().map(Source::id).toList();
        List<List<String>> deliveries = IntStream.range(0, count / eachRound)
                .mapToObj(round -> ids.subList(round * eachRound, (round + 1) * eachRound))
                .toList();
        var budget = new Budget(deliveries.size(), count, 32, 600);
        var tracing = new Tracing<>(ids.get(0), deliveries, List.<String>of(), Layer.WORLD, budget);
        return new Submission(List.of(new Claim("c", CLAIM, null, ids, tracing)), sources);
    }

    private static Source page(int number, String text) {
        return new Source("s" + number, text, url(number), null, null, null);
    }

    private static String url(int number) {
        return "https://paper" + number + ".example/storm";
    }

    /** Five sentences of made-up words. */
    private static String filler(int seed) {
        var random = new Random(seed);
        return IntStream.range(0, 5)
                .mapToObj(sentence -> random.ints(12, 0, 40_000)
                        .mapToObj(word -> Integer.toString(word, 26))
                        .collect(joining("o ", " Then ", ".")))
                .collect(joining());
    }
}
