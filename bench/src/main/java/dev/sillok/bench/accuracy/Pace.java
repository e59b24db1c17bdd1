package dev.sillok.bench.accuracy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.check.judge.DownloadProgress;
import dev.sillok.check.judge.LocalJudge;
import dev.sillok.circuit.Judge;
import dev.sillok.input.Inputs;
import dev.sillok.run.Claim;
import dev.sillok.run.Submission;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Claims a second on the first claims of each set, beside a peer that runs the same model over the same sources. The
 * time covers reading the files, judging, signing and issuing the report; neither side's covers loading the model.
 */
public final class Pace {
    private Pace() {}

    /** @param arguments the number of claims, a set whose claims name their sources, then the peer's command */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        int claims = Integer.parseInt(arguments[0]);
        Path set = Path.of(arguments[1]);
        double own;
        try (var judge = LocalJudge.open(
                System.getProperty("model", "default"), LocalJudge.defaultFolder(), DownloadProgress.SILENT)) {
            own = claims / seconds(judge, set, claims);
        }
        var command = new ArrayList<>(List.of(arguments).subList(2, arguments.length));
        command.addAll(List.of(set.toString(), arguments[0]));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        double peer =
                claims / Double.parseDouble(new String(process.getInputStream().readAllBytes(), UTF_8));
        process.waitFor();
        System.out.printf(
                Locale.ROOT, "| `%s` | %d | %.2f | %.2f | %.1f |%n", set.getFileName(), claims, own, peer, own / peer);
    }

    private static double seconds(Judge judge, Path set, int claims) throws IOException {
        Path work = Files.createTempDirectory("pace");
        long start = System.nanoTime();
        Inputs inputs = Inputs.read(
                List.of(set.resolve("sources.jsonl")),
                set.resolve("claims.jsonl"),
                InputStream.nullInputStream(),
                notice -> {});
        List<Claim> first = inputs.claims().subList(0, claims);
        Set<String> named = first.stream()
                .flatMap(claim -> requireNonNull(claim.sources()).stream())
                .collect(toSet());
        try (Sillok sillok = new Settings(Map.of())
                .ledger(work.resolve("ledger"))
                .home(work.resolve("home"))
                .judge(judge)
                .open()) {
            sillok.check(new Submission(
                    first,
                    inputs.sources().stream()
                            .filter(source -> named.contains(source.imprint().id()))
                            .toList()));
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
