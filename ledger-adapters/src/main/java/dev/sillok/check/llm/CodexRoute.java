package dev.sillok.check.llm;

import static dev.sillok.check.llm.Attempt.tokens;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sillok.circuit.Call.Outcome;
import dev.sillok.circuit.Call.Usage;
import dev.sillok.ledger.Json;
import dev.sillok.ledger.files.PrivateFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The {@code codex} program, under the user's own sign-in, in an empty folder and with its tools turned off. */
final class CodexRoute implements Route {
    private static final ObjectMapper JSON = Json.mapper().build();

    /** An item of the type {@code error} is only a warning. Any other is the use of a tool. */
    private static final Set<String> PLAIN_ITEMS = Set.of("agent_message", "reasoning", "error");

    /** An event of the type {@code error} may only say "Reconnecting", and a turn that it does end is not completed. */
    private static final Set<String> FAILURES = Set.of("turn.failed", "turn.cancelled", "turn.incomplete");

    private final Connection connection;
    private final CodexCommand command;

    CodexRoute(Connection connection) {
        this.connection = connection;
        this.command = new CodexCommand(connection);
    }

    @Override
    public Attempt send(Prompt prompt) {
        try {
            Path folder = Files.createTempDirectory("sillok-codex");
            try {
                return run(command.in(folder, prompt).start(), folder.resolve(CodexCommand.REPLY));
            } finally {
                PrivateFiles.deleteTree(folder);
            }
        } catch (IOException | ExecutionException e) {
            return Attempt.failed(Outcome.FAILED, null, "codex could not be run, or its output not read");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Attempt.failed(Outcome.FAILED, null, "the call was interrupted");
        }
    }

    private Attempt run(Process child, Path reply) throws ExecutionException, InterruptedException {
        // A read from a pipe cannot be timed out, so another thread does it.
        var reading = new FutureTask<>(() -> finish(child, reply));
        var reader = new Thread(reading, "sillok-codex");
        reader.setDaemon(true);
        reader.start();
        try {
            return reading.get(connection.timeout().toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            return Attempt.timedOut(connection.timeout());
        } finally {
            List<ProcessHandle> descendants = child.descendants().toList();
            child.toHandle().destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
            child.waitFor();
        }
    }

    private static Attempt finish(Process child, Path reply) throws IOException, InterruptedException {
        byte[] output = child.getInputStream().readNBytes(Attempt.MOST_BYTES + 1);
        if (output.length > Attempt.MOST_BYTES) {
            return Attempt.TOO_LONG;
        }
        int exit = child.waitFor();
        if (exit != 0) {
            return Attempt.failed(
                    Outcome.FAILED,
                    exit,
                    "codex exited with " + exit + ": check `codex login status` and the model's name");
        }
        List<JsonNode> events =
                JSON.readerFor(JsonNode.class).<JsonNode>readValues(output).readAll();
        List<JsonNode> turns = events.stream()
                .filter(event -> type(event).equals("turn.completed"))
                .toList();
        Usage usage = turns.size() == 1 ? usage(turns.get(0).path("usage")) : Usage.UNKNOWN;
        if (turns.size() != 1 || !events.stream().allMatch(CodexRoute::isPlain) || !Files.isRegularFile(reply)) {
            return Attempt.unfinished(usage);
        }
        return Files.size(reply) > Attempt.MOST_BYTES
                ? Attempt.TOO_LONG
                : Attempt.answered(Files.readString(reply), usage);
    }

    private static boolean isPlain(JsonNode event) {
        return !FAILURES.contains(type(event))
                && (!event.has("item") || PLAIN_ITEMS.contains(type(event.path("item"))));
    }

    private static String type(JsonNode node) {
        return node.path("type").asText();
    }

    private static Usage usage(JsonNode usage) {
        return new Usage(
                tokens(usage.path("input_tokens")),
                tokens(usage.path("output_tokens")),
                tokens(usage.path("cached_input_tokens")),
                tokens(usage.path("reasoning_output_tokens")));
    }
}
