package dev.sillok.bench.interfaces;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.circuit.Provider.Action;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A client of one {@code sillok serve}. A submission is timed until its run has closed. */
final class HttpDoor implements Door {
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Process server;
    private final String url;
    private final String token;

    HttpDoor(Path folder) throws IOException {
        server = Door.sillok(folder, "serve", "--port", "0", "--offline", "--model", MODEL)
                .start();
        String[] link = server.inputReader().readLine().split("#token=", 2);
        url = link[0] + "api/";
        token = link[1];
    }

    @Override
    public Optional<Action> action(Feature feature, Workload work) {
        @Nullable
        Action action = switch (feature) {
            case CHECK, CHECK_AGAIN ->
                () -> submit("runs", Map.of("report", work.upload("report.md"), "sources", work.uploads("sources")));
            case REPORT -> () -> get("runs/latest/report?format=json");
            case HTML -> () -> get("runs/latest/report?format=html");
            case GATE -> () -> get("runs/latest/gate?fail_on=any");
            case WHY -> () -> get("runs/latest/why?claim=c2");
            case LOG -> this::log;
            case RUNS -> () -> get("runs");
            case RESPOND -> () -> post("runs/latest/responses", Map.of("text", "Noted."));
            case WAIVE -> () -> post("runs/latest/waivers", Map.of("ids", List.of("c2"), "reason", "Known."));
            case CHECKPOINT -> () -> get("checkpoint");
            case PROVE -> () -> get("proofs/20");
            case VERIFY -> () -> post("verification?wait=60", Map.of());
            case ANSWERS -> () -> submit("answers", Map.of("answers", work.upload("answers.jsonl")));
            case PROSE -> () -> submit("coherence", Map.of("sources", work.uploads("notes")));
            case TRACE -> () -> submit("runs", Map.of("case", work.upload("trace.json")));
            case COHERENCE ->
                () -> submit(
                        "coherence",
                        Map.of(
                                "claims",
                                work.upload("corpus.csv"),
                                "relations",
                                work.upload("relations.csv"),
                                "merges",
                                work.upload("merges.csv")));
            case MERGE_LIST -> () -> get("runs/latest/merges");
            case ALTERNATE -> () -> get("runs/latest/report?format=text&confirm=m1");
            case MERGE_CONFIRM -> () -> post("runs/latest/merges/confirm", Map.of("merges", List.of("m1")));
            case MERGE_PROPOSE -> () -> post("runs/latest/merges", Map.of());
            default -> null;
        };
        return Optional.ofNullable(action);
    }

    private void submit(String route, Object body) throws IOException, InterruptedException {
        JsonNode status = Workload.JSON.readTree(post(route + "?wait=60", body));
        while (Set.of("queued", "running").contains(status.get("state").asText())) {
            status = Workload.JSON.readTree(get("runs/latest?wait=60"));
        }
        if (!status.get("issued").asBoolean()) {
            throw new IllegalStateException(status.toString());
        }
    }

    private void log() throws IOException, InterruptedException {
        for (String from = "0"; !from.isEmpty(); ) {
            from = Workload.JSON
                    .readTree(get("entries?run=latest&limit=1000&from=" + from))
                    .path("next")
                    .asText("");
        }
    }

    private String get(String route) throws IOException, InterruptedException {
        return send(HttpRequest.newBuilder(URI.create(url + route)));
    }

    private String post(String route, Object body) throws IOException, InterruptedException {
        return send(HttpRequest.newBuilder(URI.create(url + route))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofByteArray(Workload.JSON.writeValueAsBytes(body))));
    }

    private String send(HttpRequest.Builder request) throws IOException, InterruptedException {
        var response = client.send(
                request.header("Authorization", "Bearer " + token).build(), HttpResponse.BodyHandlers.ofString());
        if (response.statusCode() >= 300) {
            throw new IllegalStateException(response + ": " + response.body());
        }
        return response.body();
    }

    @Override
    public void close() {
        server.destroy();
        server.onExit().join();
    }
}
