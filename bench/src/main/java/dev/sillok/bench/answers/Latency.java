package dev.sillok.bench.answers;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.report.output.JsonOutput;
import dev.sillok.server.Server;
import dev.sillok.server.config.ServerOptions;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Times one answer over HTTP with a real model, on an idle server and beside two long runs. No row of {@link Scale} comes twice. */
public final class Latency {
    private static final int WARMING = 10;
    private static final int LONG_RUN = 500;

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Server server;
    private final String token;

    private Latency(Server server) {
        this.server = server;
        this.token = server.lendToken();
    }

    /** {@code FOLDER MODEL SENTENCES REQUESTS}, where the folder is new. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createDirectory(Path.of(arguments[0]));
        int requests = Integer.parseInt(arguments[3]);
        int single = WARMING + 2 * requests;
        List<String> rows = Files.readAllLines(
                Scale.write(folder.resolve("answers.jsonl"), single + 2 * LONG_RUN, Integer.parseInt(arguments[2])));
        var settings = new Settings()
                .ledger(folder.resolve("ledger"))
                .home(folder.resolve("home"))
                .model(arguments[1]);
        try (Sillok sillok = settings.open();
                Server server = Server.start(sillok, new ServerOptions().port(0).graceSeconds(0))) {
            var bench = new Latency(server);
            bench.time("warming up", rows.subList(0, WARMING));
            bench.time("idle", rows.subList(WARMING, WARMING + requests));
            for (int first : List.of(single, single + LONG_RUN)) {
                bench.post(
                        "answers", "{\"answers\": [" + String.join(",", rows.subList(first, first + LONG_RUN)) + "]}");
            }
            bench.time("beside two long runs", rows.subList(WARMING + requests, single));
            sillok.serving()
                    .unfinished()
                    .forEach(run ->
                            System.out.println("still open: " + run.done() + " of " + run.claims() + " claims done"));
        }
    }

    private void time(String label, List<String> rows) {
        double[] seconds = rows.stream().mapToDouble(this::seconds).sorted().toArray();
        System.out.printf(
                Locale.ROOT,
                "%s: median %.2f s, slowest %.2f s%n",
                label,
                seconds[seconds.length / 2],
                seconds[seconds.length - 1]);
    }

    private double seconds(String row) {
        long start = System.nanoTime();
        JsonNode result = post("answer", row);
        if (!result.path("score").isNumber()) {
            throw new IllegalStateException(result.toString());
        }
        return (System.nanoTime() - start) / 1e9;
    }

    private JsonNode post(String route, String body) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(server.url() + "/api/" + route))
                .header("Authorization", "Bearer " + token)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(body))
                .build();
        return JsonOutput.read(client.sendAsync(request, HttpResponse.BodyHandlers.ofString())
                .join()
                .body());
    }
}
