package dev.sillok.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.sillok.ledger.Refusal;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Streams the objects of a file: one to a line, spread over lines, or in an array. */
final class Rows {
    static final Path STDIN = Path.of("-");

    static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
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

    private Rows() {}

    static Place place(Path file) {
        return new Place(file.equals(STDIN) ? "standard input" : file.toString());
    }

    /** Closing the stream leaves standard input open. */
    static InputStream open(Path file, InputStream stdin) throws IOException {
        if (!file.equals(STDIN)) {
            return Files.newInputStream(file);
        }
        return new FilterInputStream(stdin) {
            @Override
            public void close() {}
        };
    }

    /** Refuses a file that is too large to hold, before any of it is read. */
    static void checkSize(Path file, int limit) throws IOException {
        place(file).check(file.equals(STDIN) ? 0 : Files.size(file), limit, "bytes");
    }

    static void read(Path file, InputStream stdin, Consumer<Row> reader) {
        Place place = place(file);
        objects(file, stdin, place, (object, line) -> reader.accept(new Row(object, place.line(line))));
    }

    /** One JSON value, and nothing after it. */
    static JsonNode value(String text) {
        try {
            return ONE_VALUE.readTree(text);
        } catch (JsonProcessingException e) {
            throw new Refusal(explain(e), e);
        }
    }

    /** Gives each value with the line on which it starts. */
    static void objects(Path file, InputStream stdin, Place place, BiConsumer<JsonNode, Integer> reader) {
        try (InputStream bytes = open(file, stdin)) {
            parse(bytes, place, reader);
        } catch (IOException e) {
            throw place.refuse(e);
        }
    }

    private static void parse(InputStream bytes, Place file, BiConsumer<JsonNode, Integer> reader) throws IOException {
        try (JsonParser parser = JSON.createParser(bytes)) {
            int rowLine = 0;
            try {
                for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                    boolean opensArray = token == JsonToken.START_ARRAY
                            && parser.getParsingContext().getParent().inRoot();
                    if (!opensArray && token != JsonToken.END_ARRAY) {
                        rowLine = parser.currentTokenLocation().getLineNr();
                        reader.accept(JSON.readTree(parser), rowLine);
                        rowLine = 0;
                    }
                }
            } catch (JsonProcessingException e) {
                // A row that lacks its closing brace is found out only on the next line, but the fault is its own.
                int line = parser.currentLocation().getLineNr();
                throw file.line(rowLine == 0 ? line : rowLine).refuse(explain(e));
            }
        }
    }

    static String explain(JsonProcessingException failure) {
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
