package dev.sillok.diff;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.report.output.JsonOutput;
import dev.sillok.report.output.Show;
import java.util.List;

/** One field with two values, each as a report's JSON has it. */
public record Change(String field, JsonNode before, JsonNode after) {
    /** The named fields in which two records differ. */
    static List<Change> between(Object before, Object after, List<String> fields) {
        JsonNode was = JsonOutput.tree(before);
        JsonNode now = JsonOutput.tree(after);
        return fields.stream()
                .map(field -> new Change(field, was.required(field), now.required(field)))
                .filter(change -> !change.before.equals(change.after))
                .toList();
    }

    String text() {
        return Show.words(field) + ": " + shown(before) + " → " + shown(after);
    }

    private String shown(JsonNode value) {
        if (value.isNull() || (value.isArray() && value.isEmpty())) {
            return "none";
        }
        if (value.isArray()) {
            return value.valueStream().map(JsonNode::asText).collect(joining(", "));
        }
        return field.equals("content") || field.equals("weights")
                ? value.asText().substring(0, 12)
                : value.asText();
    }
}
