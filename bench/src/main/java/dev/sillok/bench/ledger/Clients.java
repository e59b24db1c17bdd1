package dev.sillok.bench.ledger;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sixty-four clients read at random all over a ledger that {@link Fill} made, while checks are submitted to it. */
public final class Clients {
    private static final int CLIENTS = 64;
    private static final int HEAP_EVERY_SECONDS = 60;
    private static final String SUBMIT = "submit and finish";

    /** The launcher's collector and heap. */
    private static final List<String> JVM = List.of("-XX:+UseSerialGC", "-Xms96m", "-Xmn48m");

    private final String url;
    private final String token;
    private final List<String> runs = new ArrayList<>();
    private final Map<String, Function<SplittableRandom, String>> reads = new LinkedHashMap<>();
    private final Map<String, Queue<Long>> nanos = new ConcurrentSkipListMap<>();
    private final Map<Integer, LongAdder> statuses = new ConcurrentSkipListMap<>();
    private volatile boolean stopped;

    private Clients(String url, String token) throws IOException {
        this.url = url;
        this.token = token;
        long size = json("/api/checkpoint").get("size").asLong();
        for (String before = String.valueOf(size); !before.equals("null"); ) {
            JsonNode page = json("/api/runs?limit=200&before=" + before);
            runs.addAll(page.findValuesAsText("run"));
            before = page.get("next").asText();
        }
        System.out.println(size + " entries, " + runs.size() + " runs");
        reads.put("page of runs", random -> "/api/runs?before=" + random.nextLong(size));
        reads.put("one run", random -> "/api/runs/" + run(random));
        reads.put("page of entries", random -> "/api/entries?from=" + random.nextLong(size));
        reads.put("the same, of a rare type", random -> "/api/entries?type=run_closed&from=" + random.nextLong(size));
        reads.put("the same, of one run", random -> "/api/entries?run=" + run(random));
        reads.put("proof", random -> "/api/proofs/" + random.nextLong(size));
        reads.put("report as issued", random -> "/api/runs/" + run(random) + "/report");
    }

    /** {@code FOLDER SECONDS WARM_UP_SECONDS PAUSE_MILLIS}. Each client pauses that long, on average, between requests. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        System.setProperty("http.maxConnections", String.valueOf(2 * CLIENTS));
        var command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(JVM);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Host.class.getName(), arguments[0]));
        Process host = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            var clients = new Clients(
                    host.inputReader().readLine(), host.inputReader().readLine());
            List<Thread> threads = clients.start(Long.parseLong(arguments[3]));
            TimeUnit.SECONDS.sleep(Long.parseLong(arguments[2]));
            System.out.print("heap after a full collection, each minute, MB:");
            printHeap(host);
            TimeUnit.SECONDS.sleep(1); // The requests that it held up belong to the warm-up.
            clients.nanos.clear();
            Duration before = host.info().totalCpuDuration().orElseThrow();
            for (long left = Long.parseLong(arguments[1]); left > 0; left -= HEAP_EVERY_SECONDS) {
                TimeUnit.SECONDS.sleep(Math.min(left, HEAP_EVERY_SECONDS));
                clients.stopped = left <= HEAP_EVERY_SECONDS;
                printHeap(host);
            }
            for (Thread thread : threads) {
                thread.join();
            }
            Duration used = host.info().totalCpuDuration().orElseThrow().minus(before);
            System.out.printf(
                    Locale.ROOT,
                    "%nthe server's CPU for each request: %.1f ms",
                    (double) used.toMillis()
                            / clients.nanos.values().stream()
                                    .mapToInt(Queue::size)
                                    .sum());
            clients.print(Long.parseLong(arguments[1]));
        } finally {
            host.outputWriter().close();
        }
        host.waitFor();
    }

    private static void printHeap(Process host) throws IOException {
        host.outputWriter().append('\n').flush();
        System.out.printf(
                Locale.ROOT, " %.1f", Long.parseLong(host.inputReader().readLine()) / 1e6);
    }

    private List<Thread> start(long pauseMillis) {
        List<String> kinds = List.copyOf(reads.keySet());
        var threads = new ArrayList<Thread>();
        for (int client = 0; client < CLIENTS; client++) {
            threads.add(repeat(client, pauseMillis, random -> {
                String kind = kinds.get(random.nextInt(kinds.size()));
                time(kind, requireNonNull(reads.get(kind)).apply(random), null);
            }));
        }
        threads.add(repeat(CLIENTS, 1_000, random -> {
            String claim = "The ferry carried " + System.nanoTime() + " passengers.";
            time(
                    SUBMIT,
                    "/api/runs?wait=60",
                    "{\"claims\": [\"%s\"], \"sources\": [{\"id\": \"s\", \"text\": \"%<s\"}]}".formatted(claim));
        }));
        threads.add(repeat(
                CLIENTS + 1,
                1_000,
                random -> time("report projected afresh", "/api/runs/" + run(random) + "/report?at=latest", null)));
        return threads;
    }

    private Thread repeat(int seed, long pauseMillis, Consumer<SplittableRandom> request) {
        var random = new SplittableRandom(seed);
        var thread = new Thread(() -> {
            while (!stopped) {
                LockSupport.parkNanos((long) (random.nextDouble() * 2e6 * pauseMillis));
                request.accept(random);
            }
        });
        thread.start();
        return thread;
    }

    private String run(SplittableRandom random) {
        return runs.get(random.nextInt(runs.size()));
    }

    /** A request that gets no answer has the status 0. */
    private void time(String kind, String path, @Nullable String body) {
        long start = System.nanoTime();
        int status;
        try {
            HttpURLConnection http = open(path);
            if (body != null) {
                http.setDoOutput(true);
                http.setRequestProperty("Content-Type", "application/json");
                http.getOutputStream().write(body.getBytes(UTF_8));
            }
            status = http.getResponseCode();
            try (InputStream reply = status < 400 ? http.getInputStream() : http.getErrorStream()) {
                reply.transferTo(OutputStream.nullOutputStream());
            }
        } catch (IOException e) {
            status = 0;
        }
        nanos.computeIfAbsent(kind, unused -> new ConcurrentLinkedQueue<>()).add(System.nanoTime() - start);
        statuses.computeIfAbsent(status, unused -> new LongAdder()).increment();
    }

    private HttpURLConnection open(String path) throws IOException {
        var http = (HttpURLConnection) URI.create(url + path).toURL().openConnection();
        http.setRequestProperty("Authorization", "Bearer " + token);
        return http;
    }

    private JsonNode json(String path) throws IOException {
        return new ObjectMapper().readTree(open(path).getInputStream());
    }

    private void print(long seconds) {
        System.out.println("\nreplies by status: " + statuses + "\n| Request | A second | Median, ms | p99, ms |");
        nanos.forEach((kind, times) -> row(kind, times.stream(), seconds));
        row(
                "all reads",
                nanos.entrySet().stream()
                        .filter(kind -> !kind.getKey().equals(SUBMIT))
                        .flatMap(kind -> kind.getValue().stream()),
                seconds);
    }

    private static void row(String kind, Stream<Long> times, long seconds) {
        double[] millis = times.mapToDouble(time -> time / 1e6).sorted().toArray();
        System.out.printf(
                Locale.ROOT,
                "| %s | %.1f | %.1f | %.1f |%n",
                kind,
                (double) millis.length / seconds,
                millis[millis.length / 2],
                millis[millis.length * 99 / 100]);
    }
}
