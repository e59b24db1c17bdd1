package dev.sillok.bench.accuracy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Verdict;
import dev.sillok.input.Inputs;
import dev.sillok.judge.DownloadProgress;
import dev.sillok.judge.LocalJudge;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.ClaimResult.Quote;
import dev.sillok.run.Claim;
import dev.sillok.run.Submission;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Checks each set through the facade, into a ledger of its own, and prints a row of figures for it. Exits with 1 if a
 * claim failed or a quote is not its source's text.
 */
public final class Accuracy {
    private static final String USAGE =
            "usage: [-Dmodel=fast] [-Dclaims=FIRST_SO_MANY] Accuracy OUTPUT_FOLDER SET_FOLDER...";
    private static final String HEADER = """
            | Set | Claims | Balanced accuracy | Second half | Recall | Wrongly supported | Supported, but disputed | Claims/s | Errors | Exact quotes |
            |---|--:|--:|--:|--:|--:|--:|--:|--:|--:|""";

    private Accuracy() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments.length < 2) {
            System.err.println(USAGE);
            System.exit(2);
        }
        Path output = Files.createDirectories(Path.of(arguments[0]));
        String model = System.getProperty("model", "default");
        boolean sound = true;
        try (var judge = LocalJudge.open(model, LocalJudge.defaultFolder(), DownloadProgress.SILENT)) {
            System.out.println(HEADER);
            for (int i = 1; i < arguments.length; i++) {
                Path set = Path.of(arguments[i]);
                sound &= measure(set, judge, Files.createTempDirectory(output, set.getFileName() + "-"));
            }
        }
        System.exit(sound ? 0 : 1);
    }

    private static boolean measure(Path set, Judge judge, Path work) throws IOException {
        long start = System.nanoTime();
        Inputs inputs = Inputs.read(
                List.of(set.resolve("sources.jsonl")), set.resolve("claims.jsonl"), InputStream.nullInputStream());
        List<Claim> claims = inputs.claims().stream()
                .limit(Integer.getInteger("claims", Integer.MAX_VALUE))
                .toList();
        List<ClaimResult> results;
        try (Sillok sillok = new Settings(Map.of())
                .ledger(work.resolve("ledger"))
                .home(work.resolve("home"))
                .judge(judge)
                .open()) {
            results = sillok.check(new Submission(claims, inputs.sources())).claims();
        }
        double seconds = (System.nanoTime() - start) / 1e9;

        Map<String, String> labels = column(set.resolve("gold.jsonl"), "label");
        Map<String, String> texts = column(set.resolve("sources.jsonl"), "text");
        List<Quote> quotes =
                results.stream().flatMap(claim -> claim.evidence().stream()).toList();
        long exact = quotes.stream().filter(quote -> isExact(quote, texts)).count();
        long errors = results.stream()
                .filter(claim -> claim.verdict() == Verdict.ERROR)
                .count();
        Score whole = Score.of(results, labels);
        Score secondHalf = Score.of(results.subList(results.size() / 2, results.size()), labels);
        System.out.printf(
                Locale.ROOT,
                "| `%s` | %d | %.1f | %.1f | %.0f%% | %.0f%% | %.1f%% | %.1f | %d | %d of %d |%n",
                set.getFileName(),
                results.size(),
                whole.balancedAccuracy(),
                secondHalf.balancedAccuracy(),
                whole.recall(),
                whole.wronglySupportedShare(),
                whole.disputedShare(),
                results.size() / seconds,
                errors,
                exact,
                quotes.size());
        return errors == 0 && exact == quotes.size();
    }

    /** Sliced by the JDK from the file's own text, so that none of Sillok's code checks itself. */
    static boolean isExact(Quote quote, Map<String, String> texts) {
        int[] text = texts.getOrDefault(quote.source(), "").codePoints().toArray();
        return quote.end() <= text.length
                && new String(text, quote.start(), quote.end() - quote.start()).equals(quote.quote());
    }

    private static Map<String, String> column(Path file, String field) throws IOException {
        Map<String, String> values = new HashMap<>();
        try (MappingIterator<JsonNode> rows =
                new ObjectMapper().readerFor(JsonNode.class).readValues(file.toFile())) {
            rows.forEachRemaining(
                    row -> values.put(row.path("id").asText(), row.path(field).asText()));
        }
        return values;
    }
}
