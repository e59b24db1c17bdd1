package dev.sillok.check.llm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Json;
import dev.sillok.ledger.transparency.Hash;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/**
 * All that a model is sent. The instructions and the schema are Sillok's own. Users' text is only ever a JSON string
 * within the input.
 */
record Prompt(String instructions, JsonNode schema, String input) {
    private static final ObjectMapper JSON = Json.mapper().build();

    /** @param name a pair of resources, such as {@code judge-1}. A changed prompt gets the next number. */
    static Prompt named(String name) {
        try {
            return new Prompt(resource(name + ".txt"), JSON.readTree(resource(name + ".schema.json")), "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String resource(String file) throws IOException {
        try (InputStream bytes = requireNonNull(Prompt.class.getResourceAsStream(file), file)) {
            return new String(bytes.readAllBytes(), UTF_8);
        }
    }

    Prompt about(Record data) {
        return new Prompt(instructions, schema, JSON.valueToTree(data).toString());
    }

    /** @param fault in Sillok's words, with none of the reply's or the input's */
    Prompt repairing(String fault) {
        String repair = "\nYour earlier reply to this input was rejected: " + fault + ". Reply again, in full.\n";
        return new Prompt(instructions + repair, schema, input);
    }

    /** The route is no part of it, so that a reply recorded on one is found on any other. */
    Hash key(String model) {
        return Hash.of(JSON.createArrayNode()
                .add(model)
                .add(instructions)
                .add(schema)
                .add(input)
                .toString());
    }

    Content content() {
        return Content.of(JSON.valueToTree(this).toString());
    }

    /** As both of OpenAI's APIs take it. */
    ObjectNode strictSchema() {
        return JSON.createObjectNode().put("name", "reply").put("strict", true).set("schema", schema);
    }
}
