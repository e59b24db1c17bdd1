package dev.sillok.input.sources;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.sillok.input.files.FileType;
import dev.sillok.input.json.Field;
import dev.sillok.input.json.JsonFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** Tells JSON that lists sources from JSON that is one. */
public final class SourceList {
    /** More than one, so that a list whose first row is faulty is still refused as a list. */
    private static final int ROWS = 10;

    private static final Set<String> REQUIRED = Set.of("id", "text");

    private static final Set<String> FIELDS = Set.of("id", "text", "url");

    private static final ObjectReader FORGIVING = JsonFiles.JSON
            .reader()
            .withFeatures(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS);

    private SourceList() {}

    /** A pipe can be read only once, so it is taken for a list. */
    public static boolean isOne(Path file) {
        return FileType.of(file).isJson() && (!Files.isRegularFile(file) || hasSources(file));
    }

    /** Whether it has no rows, or one of the first has an id and a text, or is STORM's. */
    private static boolean hasSources(Path file) {
        var keys = new HashSet<String>();
        int rows = 0;
        try (JsonParser parser = FORGIVING.createParser(Files.newInputStream(file))) {
            JsonToken token = parser.nextToken();
            token = token == JsonToken.START_ARRAY ? parser.nextToken() : token;
            for (; token == JsonToken.START_OBJECT && rows < ROWS; token = parser.nextToken(), rows++) {
                keys.clear();
                for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                    if (key.equals(StormReferences.PAGES)
                            || (keys.add(Field.plain(key)) && keys.containsAll(REQUIRED))) {
                        return true;
                    }
                    parser.nextToken();
                    parser.skipChildren();
                }
                // With none but a source's fields it is no record, and what it lacks is worth a message.
                if (!keys.isEmpty() && FIELDS.containsAll(keys)) {
                    return true;
                }
            }
            return rows == 0 && (token == null || token == JsonToken.END_ARRAY);
        } catch (IOException e) {
            return keys.contains("text");
        }
    }
}
