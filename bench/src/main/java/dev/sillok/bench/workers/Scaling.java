package dev.sillok.bench.workers;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.bench.ledger.ScratchSchema;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.files.PrivateFiles;
import dev.sillok.record.custody.Keyring;
import dev.sillok.report.Report;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import dev.sillok.server.worker.Worker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Times one check, from its submission to its report, with one worker process and then with more. */
public final class Scaling {
    private static final int CLAIMS = Integer.getInteger("claims", 256);
    private static final int MILLIS = Integer.getInteger("millis", 500);
    private static final int WARM_UP = 32;

    /** Supports everything after a fixed wait, and takes one call at a time. */
    private static final class SlowJudge implements Judge {
        @Override
        public Identity identity() {
            return new Identity("bench", "fixed latency", null);
        }

        @Override
        public Opinion weigh(List<Question> questions) {
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(MILLIS));
            return Opinion.of(Collections.nCopies(questions.size(), new Probabilities(1, 0, 0)));
        }

        @Override
        public int concurrency() {
            return 1;
        }
    }

    /** The process of one worker, which runs until its standard input ends. */
    public static final class Child {
        private Child() {}

        public static void main(String[] arguments) throws IOException {
            var options = new Worker.Options(Worker.LEASE_SECONDS, Worker.GRACE_SECONDS, line -> {});
            try (Sillok sillok = new Settings().judge(new SlowJudge()).open();
                    Worker worker = Worker.start(sillok, options, () -> {})) {
                System.out.println();
                System.in.readAllBytes();
                worker.checkFailure();
            }
        }
    }

    private Scaling() {}

    /** {@code URL WORKERS...}: a PostgreSQL database, and the numbers of workers to compare with the first. */
    public static void main(String[] arguments) throws IOException {
        double first = 0;
        for (String count : List.of(arguments).subList(1, arguments.length)) {
            Path homes = Files.createTempDirectory("scaling");
            try (var schema = new ScratchSchema(arguments[0])) {
                double rate = claimsASecond(schema.url(), homes, Integer.parseInt(count));
                first = first == 0 ? rate : first;
                System.out.printf(Locale.ROOT, "workers: %s; %.2f claims/s; %.2fx%n", count, rate, rate / first);
            } finally {
                PrivateFiles.deleteTree(homes);
            }
        }
    }

    private static double claimsASecond(String url, Path homes, int count) throws IOException {
        Map<String, String> shared = Map.of("SILLOK_LEDGER", url, "SILLOK_KEY", Keyring.randomHex(32));
        var workers = new ArrayList<Process>();
        try (Sillok sillok = new Settings(shared)
                .home(homes.resolve("submitter"))
                .judge(new SlowJudge())
                .workers(true)
                .open()) {
            for (int n = 0; n < count; n++) {
                workers.add(start(shared, homes.resolve("worker" + n)));
            }
            check(sillok, "Dock", WARM_UP);
            long start = System.nanoTime();
            check(sillok, "Pier", CLAIMS);
            return CLAIMS * 1e9 / (System.nanoTime() - start);
        } finally {
            for (Process worker : workers) {
                worker.getOutputStream().close();
                worker.onExit().join();
            }
        }
    }

    private static Process start(Map<String, String> shared, Path home) throws IOException {
        var builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-Dmillis=" + MILLIS,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Child.class.getName())
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().putAll(shared);
        builder.environment().put("SILLOK_HOME", home.toString());
        Process worker = builder.start();
        if (worker.getInputStream().read() < 0) {
            throw new IOException("a worker did not start");
        }
        return worker;
    }

    /** Each claim is a sentence of the one fictional source, so it takes one call. */
    private static void check(Sillok sillok, String place, int count) {
        List<Claim> claims = IntStream.range(0, count)
                .mapToObj(n -> new Claim("c" + n, place + " " + (n + 2) + " is open to ferries."))
                .toList();
        var source = new Source("list", claims.stream().map(Claim::text).collect(Collectors.joining("\n\n")));
        Report report = sillok.check(new Submission(claims, List.of(source)));
        if (report.claims().stream().anyMatch(claim -> claim.verdict() != Verdict.SUPPORTED)) {
            throw new IllegalStateException("not every claim was judged");
        }
    }
}
