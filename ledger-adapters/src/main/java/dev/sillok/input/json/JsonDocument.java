package dev.sillok.input.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Lists;
import dev.sillok.input.files.InputFile;
import dev.sillok.input.files.InputPlace;
import dev.sillok.input.files.Limits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Parses nested JSON and keeps the line of every value, which Jackson's own tree does not. */
public final class JsonDocument {
    /** A node with its line, and with those of its children if they are known. */
    record Located(JsonNode node, int line, List<Located> items, Map<String, Located> members) {
        Located(JsonNode node, int line) {
            this(node, line, List.of(), Map.of());
        }
    }

    private final JsonParser parser;
    private final InputPlace file;
    private long tokensNotHeld;

    private JsonDocument(JsonParser parser, InputPlace file) {
        this.parser = parser;
        this.file = file;
        this.tokensNotHeld = parser.currentTokenCount();
    }

    public static JsonValue read(InputFile file) {
        return read(file, null);
    }

    /** @param cases takes the items of the top-level {@code cases} as they are read, and leaves that list empty */
    public static JsonValue read(InputFile file, @Nullable Consumer<JsonValue> cases) {
        var values = new ArrayList<JsonValue>();
        parse(file, false, cases, value -> {
            if (!values.isEmpty()) {
                throw value.place().refuse("expected one JSON object, but more follows it");
            }
            values.add(value);
        });
        return values.get(0);
    }

    /** The same for a file of rows. */
    public static void each(InputFile file, Consumer<JsonValue> rows, @Nullable Consumer<JsonValue> cases) {
        parse(file, true, cases, rows);
    }

    private static void parse(
            InputFile file, boolean rows, @Nullable Consumer<JsonValue> cases, Consumer<JsonValue> values) {
        JsonFiles.ValueReader reader = parser -> values.accept(
                new JsonValue(new JsonDocument(parser, file.place()).value(cases), file.place(), () -> ""));
        if (!JsonFiles.values(file, rows, reader)) {
            throw file.place().refuse("the file is empty");
        }
    }

    private Located value(@Nullable Consumer<JsonValue> cases) throws IOException {
        file.check(parser.currentTokenCount() - tokensNotHeld, Limits.ROW_TOKENS, "JSON tokens");
        int line = parser.currentTokenLocation().getLineNr();
        if (parser.currentToken().isScalarValue()) {
            return new Located(JsonFiles.JSON.readTree(parser), line);
        }
        if (parser.isExpectedStartArrayToken()) {
            var items = new ArrayList<Located>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(null));
            }
            return new Located(
                    JsonFiles.JSON.createArrayNode().addAll(Lists.transform(items, Located::node)),
                    line,
                    items,
                    Map.of());
        }
        var members = new HashMap<String, Located>();
        ObjectNode object = JsonFiles.JSON.createObjectNode();
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            boolean list = parser.nextToken() == JsonToken.START_ARRAY;
            Located member = list && cases != null && key.equals("cases") ? stream(cases) : value(null);
            members.put(key, member);
            object.set(key, member.node());
        }
        return new Located(object, line, List.of(), members);
    }

    /** The limit on tokens then holds for each case, and not for the list. */
    private Located stream(Consumer<JsonValue> cases) throws IOException {
        int line = parser.currentTokenLocation().getLineNr();
        long before = parser.currentTokenCount();
        for (int i = 0; parser.nextToken() != JsonToken.END_ARRAY; i++) {
            String path = "cases[" + i + "]";
            cases.accept(new JsonValue(new JsonDocument(parser, file).value(null), file, () -> path));
        }
        tokensNotHeld += parser.currentTokenCount() - before;
        return new Located(JsonFiles.JSON.createArrayNode(), line);
    }
}
