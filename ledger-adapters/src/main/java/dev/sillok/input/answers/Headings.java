package dev.sillok.input.answers;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sillok.input.answers.AnswerColumns.Part;
import dev.sillok.input.files.InputPlace;
import dev.sillok.input.files.Limits;
import dev.sillok.input.json.Field;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Printable;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the column that holds each part of a row. It never guesses between two. */
final class Headings {
    private static final int LISTED = 40;

    /** A heading, or the keys that lead into nested objects. */
    record Column(List<String> path) {
        JsonNode in(JsonNode row) {
            JsonNode cell = row;
            for (String key : path) {
                cell = cell.path(key);
            }
            return cell;
        }

        void removeFrom(ObjectNode row) {
            if (new Column(path.subList(0, path.size() - 1)).in(row) instanceof ObjectNode holder) {
                holder.remove(path.get(path.size() - 1));
            }
        }

        String name() {
            return String.join(".", path);
        }
    }

    private final AnswerColumns wanted;
    private final InputPlace place;

    /** Each column, and whether any row has something in it. */
    private final Map<Column, Boolean> filled = new LinkedHashMap<>();

    private Headings(AnswerColumns wanted, InputPlace place) {
        this.wanted = wanted;
        this.place = place;
    }

    /** @throws Refusal if a column is missing, or two could be meant */
    static Map<Part, Column> find(List<FileRow> rows, AnswerColumns wanted, InputPlace place) {
        var headings = new Headings(wanted, place);
        Set<String> named = Stream.of(Part.values())
                .flatMap(part -> wanted.names(part).stream())
                .map(Field::plain)
                .collect(toSet());
        rows.forEach(row -> headings.note(row.cells(), List.of(), named));
        var found = new EnumMap<Part, Column>(Part.class);
        for (Part part : Part.values()) {
            headings.choose(part).ifPresent(column -> found.put(part, column));
        }
        if (new HashSet<>(found.values()).size() < found.size()) {
            throw headings.refuse("one column is named for two parts of a row");
        }
        return found;
    }

    /** It goes into an object only on the way to a name that is looked for. */
    private void note(JsonNode object, List<String> above, Set<String> named) {
        object.forEachEntry((key, cell) -> {
            var column =
                    new Column(Stream.concat(above.stream(), Stream.of(key)).toList());
            if (cell.isObject() && named.stream().anyMatch(name -> name.startsWith(Field.plain(column.name()) + "."))) {
                note(cell, column.path(), named);
            } else {
                filled.merge(column, !Cells.isBlank(cell), Boolean::logicalOr);
                place.check(filled.size(), Limits.TABLE_COLUMNS, "columns");
            }
        });
    }

    private Optional<Column> choose(Part part) {
        List<Column> found = filled.keySet().stream()
                .filter(column -> wanted.is(part, column.name()) || isPromptfoosOutput(part, column))
                .toList();
        found = preferring(found, column -> wanted.named(part).equals(Optional.of(column.name())));
        found = preferring(found, column -> filled.getOrDefault(column, false));
        if (found.stream().anyMatch(column -> Field.plain(column.name()).equals("retrievalcontext"))) {
            // DeepEval's "context" is what should have been retrieved.
            found = preferring(found, column -> !Field.plain(column.name()).equals("context"));
        }
        if (found.size() > 1) {
            throw refuse("%s could each be the %s; choose one with %s"
                    .formatted(names(found), Words.of(part), part.option()));
        }
        if (found.isEmpty() && (part.isRequired() || wanted.named(part).isPresent())) {
            throw refuse(wanted.named(part)
                    .map(name -> part.option() + ": there is no column " + Printable.quote(name))
                    .orElse("no column holds the %s; call it \"%1$s\", or name it with %s"
                            .formatted(Words.of(part), part.option())));
        }
        return found.stream().findFirst();
    }

    /** Its CSV heads the answers with their provider and prompt. One with no column of grades has them in those cells. */
    private boolean isPromptfoosOutput(Part part, Column column) {
        return part == Part.ANSWER
                && wanted.answer() == null
                && column.name().matches("(?s)\\[.+] .+")
                && filled.containsKey(new Column(List.of("Grader Reason")));
    }

    private static List<Column> preferring(List<Column> columns, Predicate<Column> better) {
        return columns.stream().anyMatch(better)
                ? columns.stream().filter(better).toList()
                : columns;
    }

    private Refusal refuse(String why) {
        return place.refuse(why + ". The columns here are " + (filled.isEmpty() ? "none" : names(filled.keySet())));
    }

    private static String names(Collection<Column> columns) {
        return columns.stream()
                        .limit(LISTED)
                        .map(column -> Printable.quote(column.name()))
                        .collect(joining(", "))
                + (columns.size() > LISTED ? " and " + (columns.size() - LISTED) + " more" : "");
    }
}
