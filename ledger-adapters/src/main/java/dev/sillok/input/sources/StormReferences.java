package dev.sillok.input.sources;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sillok.input.files.Limits;
import dev.sillok.input.json.JsonFiles;
import dev.sillok.input.json.JsonValue;
import java.util.Optional;
import java.util.stream.Stream;

/** STORM's {@code url_to_info.json}: the pages that its article was written from, as far as STORM kept their words. */
final class StormReferences {
    static final String FILE = "url_to_info.json";
    static final String PAGES = "url_to_info";
    private static final String NUMBERS = "url_to_unified_index";

    private StormReferences() {}

    static boolean isOne(JsonNode value) {
        return value.has(PAGES) && !value.has("text");
    }

    /**
     * A row of a list of sources for each page. The article has no list of references, so a page's id is its number,
     * which is what a marker such as {@code [3]} then names. A page that the article does not cite has none.
     */
    static Stream<ObjectNode> rows(JsonValue references) {
        JsonValue pages = references.get(PAGES);
        Optional<JsonValue> numbers = references.find(NUMBERS);
        return pages.keys().stream().map(url -> {
            JsonValue page = pages.get(url);
            return JsonFiles.JSON
                    .createObjectNode()
                    .put(
                            "id",
                            numbers.<JsonValue>flatMap(all -> all.find(url))
                                    .map(JsonValue::id)
                                    .orElse(url))
                    .put("url", url)
                    .put("title", page.find("title").map(JsonValue::string).orElse(null))
                    .put(
                            "text",
                            page.items("snippets", Limits.COUNT)
                                    .map(JsonValue::string)
                                    .collect(joining("\n\n")));
        });
    }
}
