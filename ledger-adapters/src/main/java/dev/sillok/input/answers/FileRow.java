package dev.sillok.input.answers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sillok.input.json.JsonFiles;
import org.jspecify.annotations.Nullable;

/**
 * One row of a file, by its own headings.
 *
 * @param fault why it has no cells, if it has none
 */
record FileRow(int line, ObjectNode cells, @Nullable String fault) {
    static FileRow of(int line, JsonNode value) {
        return value instanceof ObjectNode cells
                ? new FileRow(line, cells, null)
                : faulty(line, "expected a JSON object");
    }

    static FileRow faulty(int line, String fault) {
        return new FileRow(line, JsonFiles.JSON.createObjectNode(), fault);
    }
}
