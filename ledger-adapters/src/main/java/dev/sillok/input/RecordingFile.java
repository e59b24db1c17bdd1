package dev.sillok.input;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sillok.circuit.Call;
import dev.sillok.circuit.Recording;
import dev.sillok.input.files.InputFile;
import dev.sillok.input.files.InputPlace;
import dev.sillok.input.json.JsonFiles;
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
        InputPlace place = file.place();
        var headers = new ArrayList<JsonNode>();
        var replies = new LinkedHashMap<Hash, String>();
        JsonFiles.rows(file, (row, line) -> {
            if (headers.isEmpty()) {
                headers.add(header(row, place.line(line)));
            } else if (replies.put(key(row, place.line(line)), reply(row, place.line(line))) != null) {
                throw place.line(line).field("key").refuse("an earlier line has the same key");
            }
        });
        JsonNode header = headers.stream().findFirst().orElseThrow(() -> place.refuse(HEADER));
        return new RecordingFile(
                header.path("model").asText(),
                header.path("scripted").asBoolean(),
                header.path("how").asText(),
                replies);
    }

    private static JsonNode header(JsonNode row, InputPlace place) {
        if (!row.path("scripted").isBoolean()
                || row.path("model").asText("").isBlank()
                || row.path("how").asText("").isBlank()) {
            throw place.refuse(HEADER);
        }
        return row;
    }

    private static Hash key(JsonNode row, InputPlace place) {
        if (!row.path("key").asText().matches("[0-9a-f]{64}")) {
            throw place.field("key").refuse("expected 64 lower-case hex digits");
        }
        return Hash.fromHex(row.path("key").asText());
    }

    private static String reply(JsonNode row, InputPlace place) {
        JsonNode reply = row.path("reply");
        if (!reply.isObject() && !reply.isTextual()) {
            throw place.field("reply").refuse("expected the model's reply, as an object or a string");
        }
        return reply.isObject() ? reply.toString() : reply.asText();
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
