package dev.sillok.input.json;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.sillok.input.files.InputFile;
import dev.sillok.input.files.InputPlace;
import dev.sillok.input.files.Limits;
import dev.sillok.ledger.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Streams JSON within limits, and explains its faults. Rows may stand one to a line, spread over lines, or in an array. */
public final class JsonFiles {

    public static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.JSON_DEPTH)
                    .maxTokenCount(Limits.JSON_TOKENS)
                    .maxDocumentLength(Limits.LINEAGE_SIZE)
                    // With room to spare, so that a source somewhat too long is set aside alone.
                    .maxStringLength(2 * Limits.SOURCE_SIZE)
                    .build())
            .build());

    private static final ObjectReader ONE_VALUE = JSON.reader()
            .with(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private static final Pattern DOCUMENT = Pattern.compile("\\s*+(?:\\[\\s*+[{\\]]|\\{[ \\t]*+[\\r\\n])");

    /** The parts of Jackson's messages that speak to a programmer. */
    private static final Pattern ASIDES =
            Pattern.compile(" \\((start marker|for \\w+ starting|not recognized as one).*|: enable `.*|, from `[^`]*`");

    /** Jackson says only in words which of its limits was passed. */
    private static final Pattern CONSTRAINT = Pattern.compile("(\\d+), from `StreamReadConstraints\\.getMax(\\w+)");

    private static final Map<String, String> UNITS = Map.of(
            "DocumentLength", "bytes",
            "TokenCount", "JSON tokens",
            "NestingDepth", "levels of nesting",
            "StringLength", "characters in a string",
            "NameLength", "characters in a key",
            "NumberLength", "digits in a number");

    interface ValueReader {
        void read(JsonParser parser) throws IOException;
    }

    private JsonFiles() {}

    /** An array, or objects spread over lines, is one document, and has no row to a line. */
    public static boolean isDocument(String text) {
        return DOCUMENT.matcher(text).lookingAt();
    }

    /** One JSON value, and nothing after it. */
    public static JsonNode value(String text) {
        try {
            return ONE_VALUE.readTree(text);
        } catch (JsonProcessingException e) {
            throw new Refusal(explain(e), e);
        }
    }

    /** The same for a line that is one row of a file. */
    public static JsonNode row(String line) {
        try (JsonParser parser = ONE_VALUE.createParser(line)) {
            JsonNode row = ONE_VALUE.readTree(oneRow(parser, new InputPlace("the row")));
            return requireNonNullElse(row, MissingNode.getInstance());
        } catch (JsonProcessingException e) {
            throw new Refusal(explain(e), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Gives each row with the line on which it starts. */
    public static void rows(InputFile file, BiConsumer<JsonNode, Integer> reader) {
        ValueReader row = row(file, reader);
        values(file, true, parser -> row.read(oneRow(parser, here(parser, file))));
    }

    private static InputPlace here(JsonParser parser, InputFile file) {
        return file.place().line(parser.currentTokenLocation().getLineNr());
    }

    /** A row is held whole, at many times the size of its text. */
    private static JsonParser oneRow(JsonParser parser, InputPlace place) {
        long before = parser.currentTokenCount();
        return new JsonParserDelegate(parser) {
            @Override
            public JsonToken nextToken() throws IOException {
                place.check(currentTokenCount() - before, Limits.ROW_TOKENS, "JSON tokens");
                return super.nextToken();
            }
        };
    }

    /** The same for what a data frame has saved, which has NaN in its gaps. */
    public static void frame(InputFile file, BiConsumer<JsonNode, Integer> reader) {
        ValueReader row = row(file, reader);
        // An object that stands alone may have all the rows inside it.
        ValueReader bounded = parser -> row.read(
                parser.getParsingContext().getNestingDepth() > 1 ? oneRow(parser, here(parser, file)) : parser);
        file.read(bytes -> {
            try (JsonParser parser = ONE_VALUE.createParser(bytes)) {
                return walk(parser, true, bounded, file.place());
            }
        });
    }

    private static ValueReader row(InputFile file, BiConsumer<JsonNode, Integer> reader) {
        return parser -> {
            int line = parser.currentTokenLocation().getLineNr();
            try {
                reader.accept(JSON.readTree(parser), line);
            } catch (JsonProcessingException e) {
                // A row that lacks its closing brace is found out only on the next line, but the fault is its own.
                throw file.place().line(line).refuse(explain(e));
            }
        };
    }

    /**
     * Has the reader take each value from its first token on, and says whether there was any.
     *
     * @param rows whether the items of an array count as the values, as they do when they stand one to a line
     */
    static boolean values(InputFile file, boolean rows, ValueReader reader) {
        return file.read(bytes -> {
            try (JsonParser parser = JSON.createParser(bytes)) {
                return walk(parser, rows, reader, file.place());
            }
        });
    }

    private static boolean walk(JsonParser parser, boolean rows, ValueReader reader, InputPlace file)
            throws IOException {
        boolean any = false;
        try {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                boolean opensRows = rows
                        && token == JsonToken.START_ARRAY
                        && parser.getParsingContext().getParent().inRoot();
                if (!opensRows && token != JsonToken.END_ARRAY) {
                    reader.read(parser);
                    any = true;
                }
            }
        } catch (JsonProcessingException e) {
            throw file.line(parser.currentLocation().getLineNr()).refuse(explain(e));
        }
        return any;
    }

    /** Why some JSON could not be read, in a user's words. */
    public static String explain(JsonProcessingException failure) {
        Matcher limit = CONSTRAINT.matcher(failure.getOriginalMessage());
        if (failure instanceof StreamConstraintsException && limit.find()) {
            return Limits.past(Integer.parseInt(limit.group(1)), UNITS.getOrDefault(limit.group(2), "in JSON"));
        }
        String detail =
                ASIDES.matcher(failure.getOriginalMessage()).replaceAll("").replaceAll("\\p{C}", "?");

        var at = failure.getLocation();
        String where = at == null ? "" : " (at line " + at.getLineNr() + ", column " + at.getColumnNr() + ")";
        return (detail.startsWith("Invalid UTF-8") ? "not valid JSON in UTF-8: " : "not valid JSON: ") + detail + where;
    }
}
