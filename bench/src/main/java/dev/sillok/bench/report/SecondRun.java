package dev.sillok.bench.report;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/**
 * Makes a report of 100 claims that cites 50 saved sources, and times the launcher on it: once, and then unchanged.
 *
 * <p>Arguments: a folder with WiCE's {@code claims.jsonl} and {@code sources.jsonl}, a new folder to work in, and any
 * options for {@code check}.
 */
public final class SecondRun {
    private static final int CLAIMS = 100;
    private static final int SOURCES = 50;
    private static final int REPEATS = 3;
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Has no full stop but its last, so that it stays one claim. */
    private static final Pattern SENTENCE = Pattern.compile("[A-Z][^.?!\\[\\]*_]+\\.");

    private SecondRun() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path work = Files.createDirectory(Path.of(arguments[1]).toAbsolutePath());
        write(Path.of(arguments[0]), work);
        List<String> options = List.of(arguments).subList(2, arguments.length);
        for (int run = 0; run <= REPEATS; run++) {
            time(run == 0 ? "first" : "again", work, options);
        }
    }

    /** Half of the claims cite their own source. The rest cite another's, and so are searched for in vain. */
    private static void write(Path data, Path work) throws IOException {
        Map<String, String> texts = rows(data.resolve("sources.jsonl")).stream()
                .collect(toMap(
                        source -> source.get("id").asText(),
                        source -> source.get("text").asText()));
        List<JsonNode> claims = rows(data.resolve("claims.jsonl")).stream()
                .filter(claim -> SENTENCE.matcher(claim.get("text").asText()).matches())
                .limit(CLAIMS)
                .toList();
        Path sources = Files.createDirectory(work.resolve("sources"));
        var report = new StringBuilder("# A report\n\n");
        for (int i = 0; i < CLAIMS; i++) {
            report.append(claims.get(i).get("text").asText()).append("[" + (i % SOURCES + 1) + "]\n\n");
        }
        report.append("## References\n\n");
        for (int i = 0; i < SOURCES; i++) {
            String id = claims.get(i).at("/sources/0").asText();
            String url = "https://" + id + ".example/page";
            Files.writeString(sources.resolve(id + ".md"), "---\nurl: " + url + "\n---\n" + texts.get(id));
            report.append((i + 1) + ". " + url + "\n");
        }
        Files.writeString(work.resolve("report.md"), report);
    }

    private static List<JsonNode> rows(Path file) throws IOException {
        try (MappingIterator<JsonNode> rows = JSON.readerFor(JsonNode.class).readValues(file.toFile())) {
            return rows.readAll();
        }
    }

    private static void time(String name, Path work, List<String> options) throws IOException, InterruptedException {
        var command = new ArrayList<>(List.of(Path.of("sillok").toAbsolutePath().toString(), "check", "report.md"));
        command.addAll(List.of("--sources", "sources", "--offline", "--format", "json", "--output", "report.json"));
        command.addAll(options);
        var builder = new ProcessBuilder(command)
                .directory(work.toFile())
                .redirectError(work.resolve("stderr").toFile());
        builder.environment().putAll(Map.of("SILLOK_HOME", "home", "SILLOK_LEDGER", "ledger"));
        long start = System.nanoTime();
        Process process = builder.start();
        Duration cpu = Duration.ZERO;
        long peak = 0;
        while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
            cpu = process.info().totalCpuDuration().orElse(cpu);
            peak = Math.max(peak, peakKilobytes(process));
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        if (process.exitValue() != 0) {
            throw new IllegalStateException(Files.readString(work.resolve("stderr")));
        }
        JsonNode coverage = JSON.readTree(work.resolve("report.json").toFile()).get("coverage");
        System.out.printf(
                Locale.ROOT,
                "%s: %.2f s, %.2f s of CPU, %d MB; %s claims, %s sources, %s of %s answers reused%n",
                name,
                seconds,
                cpu.toMillis() / 1e3,
                peak / 1024,
                coverage.get("checked"),
                coverage.get("sources"),
                coverage.get("answers_reused"),
                coverage.get("answers"));
    }

    /** On Linux, and while the process lives. */
    private static long peakKilobytes(Process process) {
        try {
            return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                    .filter(line -> line.startsWith("VmHWM:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException gone) {
            return 0;
        }
    }
}
