package dev.sillok.run;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a retrieval system answered to one question, and from which contexts.
 *
 * @param id null for its number among the rows, counted from 1
 * @param question empty if there was none
 * @param contexts in the order in which the answer numbers them. One's text, title and URL count, and its id is a label
 * @param columns whatever else the row has, which is carried into the report
 * @param line where it stands in its file, if it is from one
 * @param rejected why it could not be read, if it could not
 */
public record AnswerRow(
        @Nullable String id,
        String question,
        List<Source> contexts,
        String answer,
        Map<String, JsonNode> columns,
        @Nullable Integer line,
        @Nullable String rejected) {
    public AnswerRow {
        contexts = List.copyOf(contexts);
        columns = Collections.unmodifiableMap(new LinkedHashMap<>(columns));
    }

    public AnswerRow(@Nullable String id, String question, List<Source> contexts, String answer) {
        this(id, question, contexts, answer, Map.of(), null, null);
    }

    /** With contexts that are bare texts. */
    public static AnswerRow of(String question, List<String> contexts, String answer) {
        return new AnswerRow(
                null,
                question,
                contexts.stream().map(text -> new Source("", text)).toList(),
                answer);
    }

    public AnswerRow named(String other) {
        return new AnswerRow(other, question, contexts, answer, columns, line, rejected);
    }
}
