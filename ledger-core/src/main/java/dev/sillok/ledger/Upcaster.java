package dev.sillok.ledger;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Map;

/**
 * Turns a payload of one revision into one of the next, as it is read. The stored bytes, and so the hashes, stay as they are.
 *
 * @param from the revision that it reads
 * @param added the fields that the next revision requires, with the values that this one implied
 */
public record Upcaster(String type, int from, Map<String, JsonNode> added) {
    /** For a revision that only allows more than the one before, such as a new word or an optional field. */
    public static Upcaster unchanged(String type, int from) {
        return new Upcaster(type, from, Map.of());
    }

    /** @throws IOException if the payload has a field that its revision did not */
    void apply(ObjectNode payload) throws IOException {
        for (var field : added.entrySet()) {
            if (payload.replace(field.getKey(), field.getValue()) != null) {
                throw new IOException("revision " + from + " has no field " + field.getKey());
            }
        }
    }
}
