package dev.sillok.input.answers;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.CharMatcher;
import dev.sillok.input.files.InputFile;
import dev.sillok.input.files.InputPlace;
import dev.sillok.input.json.Field;
import dev.sillok.input.json.JsonFiles;
import dev.sillok.input.values.TextChecks;
import dev.sillok.ledger.Refusal;
import dev.sillok.run.AnswerSet;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the rows in JSON Lines, or in a JSON document of any of the layouts that data frames and evaluation tools save. */
final class JsonRows {
    private static final int DEEPEST = 3;

    private final AnswerColumns wanted;
    private final InputPlace place;
    private final List<FileRow> rows = new ArrayList<>();

    private JsonRows(AnswerColumns wanted, InputPlace place) {
        this.wanted = wanted;
        this.place = place;
    }

    static List<FileRow> read(String text, AnswerColumns wanted, InputFile file) {
        var json = new JsonRows(wanted, file.place());
        if (JsonFiles.isDocument(text)) {
            JsonFiles.frame(file.from(text.getBytes(UTF_8)), (value, line) -> json.add(FileRow.of(line, value)));
        } else {
            json.lines(text);
        }
        if (json.rows.size() == 1) {
            json.within(json.rows.get(0).cells(), 0).ifPresent(inner -> {
                json.rows.clear();
                inner.forEach(value -> json.add(FileRow.of(json.rows.size() + 1, value)));
            });
        }
        return json.rows;
    }

    private void lines(String text) {
        int number = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next().replace("\uFEFF{", "{"); // Each of some joined files may have begun with one.
            number++;
            if (!TextChecks.isEmpty(line)) {
                add(parsed(number, line));
            }
        }
    }

    private static FileRow parsed(int number, String line) {
        try {
            return FileRow.of(number, JsonFiles.row(CharMatcher.is(',').trimTrailingFrom(line.stripTrailing())));
        } catch (Refusal e) {
            return FileRow.faulty(number, String.valueOf(e.getMessage()).replace("(at line 1, ", "(at "));
        }
    }

    private void add(FileRow row) {
        rows.add(row);
        place.check(rows.size(), AnswerSet.MAX_ROWS, "rows");
    }

    /** The rows that an object holds, unless it is itself one. */
    private Optional<List<JsonNode>> within(JsonNode object, int depth) {
        Optional<JsonNode> answers = object.propertyStream()
                .filter(field -> wanted.is(AnswerColumns.Part.ANSWER, field.getKey()))
                .map(Map.Entry::getValue)
                .findFirst();
        if (answers.isPresent()) {
            return answers.filter(column -> column.isContainerNode()
                            && object.valueStream().allMatch(other -> hasTheRowsOf(column, other)))
                    .map(column -> transposed(object));
        }
        if (object.path("columns").isArray() && object.path("data").path(0).isArray()) {
            return Optional.of(object.path("data")
                    .valueStream()
                    .map(cells -> headed(object.path("columns"), cells))
                    .toList());
        }
        if (areRows(object)) {
            return Optional.of(object.valueStream().toList());
        }
        List<List<JsonNode>> found = object.valueStream()
                .filter(value -> value.isContainerNode() && depth < DEEPEST)
                .flatMap(value -> value.isObject()
                        ? within(value, depth + 1).stream()
                        : Stream.of(value)
                                .filter(this::areRows)
                                .map(list -> list.valueStream().toList()))
                .toList();
        if (found.size() > 1) {
            throw place.refuse("it has several lists of answers; save the one to check by itself");
        }
        return found.stream().findFirst();
    }

    private static boolean hasTheRowsOf(JsonNode column, JsonNode other) {
        return other.getNodeType() == column.getNodeType()
                && other.size() == column.size()
                && column.propertyStream().allMatch(cell -> other.has(cell.getKey()));
    }

    /** A list of rows, or an object of them by their index. */
    private boolean areRows(JsonNode holder) {
        Predicate<JsonNode> isRow = row -> wanted.names(AnswerColumns.Part.ANSWER).stream()
                .map(name -> Field.plain(name.split("\\.", 2)[0]))
                .anyMatch(name -> row.propertyStream()
                        .anyMatch(field -> Field.plain(field.getKey()).equals(name)));
        return holder.isArray()
                ? holder.valueStream().anyMatch(isRow)
                : holder.size() > 1 && holder.valueStream().allMatch(isRow);
    }

    /** Each column is a list, or an object by the rows' index. */
    private static List<JsonNode> transposed(JsonNode columns) {
        var byIndex = new LinkedHashMap<Object, ObjectNode>();
        columns.forEachEntry((heading, column) -> {
            BiConsumer<Object, JsonNode> put =
                    (index, cell) -> byIndex.computeIfAbsent(index, unused -> JsonFiles.JSON.createObjectNode())
                            .set(heading, cell);
            column.forEachEntry(put);
            IntStream.range(0, column.isArray() ? column.size() : 0)
                    .forEach(index -> put.accept(index, column.get(index)));
        });
        return List.copyOf(byIndex.values());
    }

    private static JsonNode headed(JsonNode headings, JsonNode cells) {
        ObjectNode row = JsonFiles.JSON.createObjectNode();
        for (int i = 0; i < Math.min(headings.size(), cells.size()); i++) {
            row.set(headings.get(i).asText(), cells.get(i));
        }
        return row;
    }
}
