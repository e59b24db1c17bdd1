package dev.sillok.text.documents;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.google.common.collect.Lists;
import dev.sillok.snapshot.Unreadable.State;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads JSON by field: a list of flat objects as a table, and anything else as records. A null is left out. */
final class JsonRecords {
    private static final int MAX_DEPTH = 50;
    private static final int MAX_TOKENS = 2_000_000;

    /** A longer value is prose, which a cell would hide. */
    private static final int CELL_CHARACTERS = 500;

    private static final int NAME_CHARACTERS = 200;
    private static final JsonMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
                    .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                    .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_DEPTH + 1)
                            .build())
                    .build())
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .build();

    private final Draft draft = new Draft();

    private JsonRecords() {}

    static Extract read(String text) throws IOException {
        ArrayNode values = parse(text.replaceFirst("^\uFEFF", ""));
        JsonNode top = values.size() == 1 ? values.get(0) : values;
        var records = new JsonRecords();
        records.record(top, 1, "");
        return new Extract("json-1", records.draft, null, name(top).orElse(null), null, null, null);
    }

    /** The tokens are counted first, so that no tree is built of too many. */
    private static ArrayNode parse(String text) throws IOException {
        try (JsonParser tokens = JSON.createParser(text)) {
            for (int count = 1; tokens.nextToken() != null; count++) {
                Unfit.past(count, MAX_TOKENS, "JSON tokens");
                Unfit.past(tokens.getParsingContext().getNestingDepth(), MAX_DEPTH, "levels of nesting");
            }
            ArrayNode values = JSON.createArrayNode();
            try (JsonParser parser = JSON.createParser(text)) {
                while (parser.nextToken() != null) {
                    values.add(JSON.<JsonNode>readTree(parser));
                }
            }
            return values;
        } catch (StreamConstraintsException e) {
            throw new Unfit(State.OVERSIZED, "a key or a number in it is too long");
        } catch (JsonProcessingException e) {
            // The parser's own message may quote the document.
            var at = e.getLocation();
            String fault = e.getOriginalMessage().startsWith("Duplicate") ? "a key is given twice" : "not valid JSON";
            throw new Unfit(State.CORRUPT, fault + " at line " + at.getLineNr() + ", column " + at.getColumnNr());
        }
    }

    /** @param otherwise its heading if it has no name */
    private void record(JsonNode record, int level, String otherwise) {
        Watch.check();
        String name = name(record).orElse(otherwise);
        write("#".repeat(Math.min(level, 6)) + " ", name);
        var lists = new ArrayList<Map.Entry<String, JsonNode>>();
        fields("", record, lists);
        // Tables come first, or they would fall under the heading of the last record.
        lists.removeIf(list -> table(list.getKey(), list.getValue()));
        for (var list : lists) {
            int below = name.isEmpty() ? level : level + 1;
            write("#".repeat(Math.min(below, 6)) + " ", list.getKey());
            int number = 0;
            for (JsonNode item : list.getValue()) {
                record(item, list.getKey().isEmpty() ? below : below + 1, "Record " + ++number);
            }
        }
    }

    private void fields(String path, JsonNode value, List<Map.Entry<String, JsonNode>> lists) {
        if (value.isObject()) {
            value.forEachEntry((key, member) -> {
                String longer = (path + " " + Keys.inWords(key)).strip();
                fields(longer, withHeader(member, value), lists);
            });
        } else if (!isFlat(value)) {
            lists.add(Map.entry(Keys.capitalised(path), value));
        } else if (!spelt(value).isBlank()) {
            write("- ", path.isEmpty() ? spelt(value) : Keys.capitalised(path) + ": " + spelt(value));
        }
    }

    /** A data frame keeps the names of its columns beside its rows. */
    private static JsonNode withHeader(JsonNode rows, JsonNode parent) {
        return Stream.of("columns", "headers", "header", "fields")
                .map(parent::path)
                .filter(header -> isHeader(header)
                        && rows.path(0).isArray()
                        && rows.get(0).size() == header.size())
                .findFirst()
                .<JsonNode>map(header -> JSON.createArrayNode().add(header).addAll((ArrayNode) rows))
                .orElse(rows);
    }

    private static boolean isHeader(JsonNode row) {
        return row.isArray() && !row.isEmpty() && row.valueStream().allMatch(JsonNode::isTextual);
    }

    /** Writes the list if it is a table, and says whether it was. */
    private boolean table(String caption, JsonNode list) {
        List<JsonNode> items = list.valueStream().filter(item -> !item.isNull()).toList();
        boolean flat = items.stream()
                .flatMap(JsonNode::valueStream)
                .allMatch(cell -> isFlat(cell) && spelt(cell).length() <= CELL_CHARACTERS);
        var rows = new ArrayList<List<String>>();
        if (flat && items.stream().allMatch(JsonNode::isObject)) {
            var seen = new LinkedHashSet<String>();
            items.forEach(item -> item.fieldNames().forEachRemaining(seen::add));
            List<String> keys = List.copyOf(seen);
            Unfit.past((long) keys.size() * items.size(), Worksheet.MAX_CELLS, "cells");
            rows.add(Lists.transform(keys, key -> Keys.capitalised(Keys.inWords(key))));
            items.forEach(item -> rows.add(Lists.transform(keys, key -> spelt(item.path(key)))));
        } else if (flat
                && isHeader(items.get(0))
                && items.stream()
                        .allMatch(row ->
                                row.isArray() && row.size() == items.get(0).size())) {
            items.forEach(
                    item -> rows.add(item.valueStream().map(JsonRecords::spelt).toList()));
        } else {
            return false;
        }
        if (!rows.get(0).isEmpty()) {
            write("", caption);
            draft.table(Lists.transform(rows, row -> Lists.transform(row, cell -> List.of(Run.of(cell)))));
        }
        return true;
    }

    private static Optional<String> name(JsonNode record) {
        return Stream.of("name", "title", "headline", "label", ".* (?:name|title)")
                .flatMap(wanted -> record.propertyStream()
                        .filter(field -> Keys.inWords(field.getKey()).matches("(?i)" + wanted)
                                && !field.getKey().matches("(?i)(?:first|last|middle|given|family|file).*")))
                .map(Map.Entry::getValue)
                .filter(JsonNode::isTextual)
                .map(JsonNode::asText)
                .filter(name -> !name.isBlank() && name.length() <= NAME_CHARACTERS)
                .findFirst();
    }

    private static boolean isFlat(JsonNode value) {
        return !value.isObject() && value.valueStream().noneMatch(JsonNode::isContainerNode);
    }

    private static String spelt(JsonNode value) {
        if (value.isArray()) {
            return value.valueStream()
                    .map(JsonRecords::spelt)
                    .filter(item -> !item.isBlank())
                    .collect(joining(", "));
        } else if (value.isBoolean()) {
            return value.asBoolean() ? "yes" : "no";
        } else if (value.isBigDecimal() && Math.abs((long) value.decimalValue().scale()) < 30) {
            return value.decimalValue().toPlainString();
        }
        // Only NaN and the infinities are read as doubles, and programs write them for a missing value.
        return value.isNull() || value.isDouble() ? "" : value.asText();
    }

    private void write(String marker, String words) {
        draft.paragraph(marker, List.of(Run.of(words)));
    }
}
