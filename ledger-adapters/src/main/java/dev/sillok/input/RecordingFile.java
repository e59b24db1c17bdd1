package dev.sillok.input;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sillok.circuit.Call;
import dev.sillok.circuit.Recording;
import dev.sillok.input.files.InputFile;
import dev.sillok.input.files.Limits;
import dev.sillok.input.json.JsonFiles;
import dev.sillok.input.json.JsonValue;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Hash;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Replies in a JSON Lines file. Its first line says whose they are and how they were made, and each other line has a
 * key and a reply.
 *
 * @param scripted whether the replies were written for the purpose, and not given by the model to these prompts
 */
public record RecordingFile(String model, boolean scripted, String how, Map<Hash, String> replies)
        implements Recording {
    private static final String HEADER =
            "the first line must say how the recording was made: {\"model\": NAME, \"scripted\": true or false, \"how\": TEXT}";

    /** The answers among a run's calls. */
    public static RecordingFile of(String run, List<Call> calls) {
        List<Call> answers = calls.stream()
                .filter(call -> call.outcome() == Call.Outcome.ANSWERED || call.outcome() == Call.Outcome.REUSED)
                .toList();
        if (answers.isEmpty() || answers.get(0).route().equals("recorded")) {
            throw new Refusal("run " + run + " has no reply from a language model, or only those of another recording");
        }
        var replies = new LinkedHashMap<Hash, String>();
        answers.forEach(call ->
                replies.putIfAbsent(call.key(), requireNonNull(call.reply()).text()));
        String how = "the answers that run %s took by the %s route"
                .formatted(run, answers.get(0).route());
        return new RecordingFile(answers.get(0).model(), false, how, replies);
    }

    public static RecordingFile read(Path file) {
        return read(InputFile.of(file));
    }

    public static RecordingFile read(InputStream bytes) {
        return read(InputFile.of("the recording", bytes));
    }

    private static RecordingFile read(InputFile file) {
        var replies = new LinkedHashMap<Hash, String>();
        var headers = new ArrayList<RecordingFile>();
        JsonFiles.rows(file, (node, line) -> {
            JsonValue row = JsonValue.of(node, file.place().line(line));
            if (headers.isEmpty()) {
                headers.add(header(row));
            } else if (replies.put(key(row.get("key")), reply(row.get("reply"))) != null) {
                throw row.get("key").place().refuse("an earlier line has the same key");
            }
        });
        RecordingFile header =
                headers.stream().findFirst().orElseThrow(() -> file.place().refuse(HEADER));
        return new RecordingFile(header.model, header.scripted, header.how, replies);
    }

    private static RecordingFile header(JsonValue row) {
        if (!Stream.of("model", "scripted", "how").allMatch(row.node()::hasNonNull)) {
            throw row.place().refuse(HEADER);
        }
        return new RecordingFile(
                row.get("model").label(),
                row.get("scripted").bool(),
                row.get("how").text(Limits.SOURCE_SIZE),
                Map.of());
    }

    private static Hash key(JsonValue key) {
        if (!key.string().matches("[0-9a-f]{64}")) {
            throw key.place().refuse("expected 64 lower-case hex digits");
        }
        return Hash.fromHex(key.string());
    }

    private static String reply(JsonValue reply) {
        JsonNode node = reply.node();
        reply.expect(node.isObject() || node.isTextual(), "the model's reply, as an object or a string");
        return node.isObject() ? node.toString() : node.textValue();
    }

    /** The file's text. */
    public String lines() {
        var json = JsonNodeFactory.instance;
        ObjectNode header =
                json.objectNode().put("model", model).put("scripted", scripted).put("how", how);
        Stream<JsonNode> rows = replies.entrySet().stream()
                .map(reply -> json.objectNode()
                        .put("key", reply.getKey().toString())
                        .set("reply", JsonFiles.value(reply.getValue())));
        return Stream.concat(Stream.of(header), rows).map(row -> row + "\n").collect(joining());
    }

    @Override
    public Optional<String> reply(Hash key) {
        return Optional.ofNullable(replies.get(key));
    }
}
