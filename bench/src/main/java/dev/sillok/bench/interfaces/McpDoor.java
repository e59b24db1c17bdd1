package dev.sillok.bench.interfaces;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.circuit.Provider.Action;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A client of one {@code sillok mcp}, over standard input and output. */
final class McpDoor implements Door {
    private final Process server;
    private String run = "";
    private int requests;

    McpDoor(Path folder) throws IOException {
        server = Door.sillok(folder, "mcp", "--offline", "--model", MODEL).start();
        request(
                "initialize",
                Map.of(
                        "protocolVersion",
                        "2025-06-18",
                        "capabilities",
                        Map.of(),
                        "clientInfo",
                        Map.of("name", "bench", "version", "1")));
        send(Map.of("jsonrpc", "2.0", "method", "notifications/initialized"));
    }

    @Override
    public Optional<Action> action(Feature feature, Workload work) {
        @Nullable
        Action action = switch (feature) {
            case CHECK, CHECK_AGAIN ->
                () -> check(
                        "start_check",
                        Map.of("report", Files.readString(work.file("report.md")), "sources", work.uploads("sources")));
            case ANSWERS -> () -> check("start_answers", Map.of("answers", work.answerRows()));
            case GATE -> () -> call("list_findings", Map.of("run", run));
            case RESPOND -> () -> call("respond", Map.of("run", run, "text", "Noted."));
            default -> null;
        };
        return Optional.ofNullable(action);
    }

    private void check(String tool, Object arguments) throws IOException {
        JsonNode status = call(tool, arguments);
        run = status.get("run").asText();
        while (Set.of("queued", "running").contains(status.get("state").asText())) {
            status = call("get_check", Map.of("run", run));
        }
        if (!status.path("verdicts").has("supported")) {
            throw new IllegalStateException(status.toString());
        }
    }

    private JsonNode call(String tool, Object arguments) throws IOException {
        return request("tools/call", Map.of("name", tool, "arguments", arguments))
                .get("structuredContent");
    }

    private JsonNode request(String method, Object parameters) throws IOException {
        send(Map.of("jsonrpc", "2.0", "id", ++requests, "method", method, "params", parameters));
        JsonNode reply = Workload.JSON.readTree(server.inputReader().readLine());
        if (reply.has("error") || reply.at("/result/isError").asBoolean()) {
            throw new IllegalStateException(reply.toString());
        }
        return reply.get("result");
    }

    private void send(Object message) throws IOException {
        server.outputWriter().write(Workload.JSON.writeValueAsString(message) + "\n");
        server.outputWriter().flush();
    }

    @Override
    public void close() {
        server.destroy();
        server.onExit().join();
    }
}
