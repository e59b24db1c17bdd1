package dev.sillok.input.answers;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.input.json.Field;
import dev.sillok.input.json.JsonFiles;
import dev.sillok.input.values.TextChecks;
import dev.sillok.ledger.Refusal;
import dev.sillok.run.Source;
import dev.sillok.snapshot.Pages;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads what a cell holds, whether JSON has kept its type or a table has made text of it. */
final class Cells {
    private static final List<String> TEXTS = List.of("text", "pagecontent", "content", "context", "chunk", "passage");
    private static final List<String> LABELS = List.of("source", "filename", "id", "docid");

    /** How a list or a dict begins when Python prints it, or a list of strings in JSON. A record in JSON is text. */
    private static final Pattern PRINTED = Pattern.compile(
            "\\s*+(?:(?:array\\()?\\[\\s*+(?:['\"\\]]|\\{'|[\\w.]++\\((?:['\"]|\\w++=))|\\{'|\\('.*['\"],?\\)\\s*+$)");

    private static final Pattern OBJECTS = Pattern.compile("\\s*+\\[\\s*+\\{\\s*+\"");

    /** DeepEval joins a list with bars. One that has a space on both sides is the text's own, as are those of a table. */
    private static final Pattern BAR = Pattern.compile("(?<! )\\||\\|(?! )");

    private static final Pattern TABLE = Pattern.compile("\\|[ :]*+---|---[ :]*+\\|");

    private Cells() {}

    /** A data frame writes a gap as null, NaN or nothing. */
    static boolean isBlank(JsonNode cell) {
        return cell.isMissingNode()
                || cell.isNull()
                || (cell.isDouble() && Double.isNaN(cell.doubleValue()))
                || (cell.isTextual() && TextChecks.isEmpty(cell.textValue()));
    }

    /** Empty for a gap. */
    static String text(JsonNode cell) {
        if (cell.isContainerNode()) {
            throw new Refusal("expected a text, but found " + (cell.isArray() ? "a list" : "an object"));
        }
        return isBlank(cell) ? "" : cell.asText();
    }

    /** A data frame writes 7 as 7.0 once its column has a gap. */
    static String id(JsonNode cell) {
        return cell.isFloatingPointNumber() && cell.canConvertToExactIntegral()
                ? cell.bigIntegerValue().toString()
                : text(cell).strip();
    }

    /** @param joined whether a plain text may be several, as DeepEval saves them */
    static List<Source> contexts(JsonNode cell, boolean joined) {
        if (isBlank(cell)) {
            throw new Refusal("missing; a row for which nothing was retrieved has []");
        }
        JsonNode value = cell.isTextual() ? unprinted(cell.textValue()).orElse(cell) : cell;
        if (joined && value.isTextual() && !TABLE.matcher(value.textValue()).find()) {
            return BAR.splitAsStream(value.textValue())
                    .map(text -> new Source("", text))
                    .toList();
        }
        return (value.isArray() ? value.valueStream() : Stream.of(value))
                .map(Cells::context)
                .toList();
    }

    private static Optional<JsonNode> unprinted(String text) {
        if (PRINTED.matcher(text).lookingAt()) {
            return Optional.of(PythonLiteral.parse(text));
        }
        try {
            return OBJECTS.matcher(text).lookingAt() ? Optional.of(JsonFiles.value(text)) : Optional.empty();
        } catch (Refusal cutShort) {
            return Optional.empty();
        }
    }

    /** An object with no text of its own is a record, and all of it is the context. */
    static Source context(JsonNode given) {
        if (given.isTextual()) {
            return new Source("", given.textValue());
        }
        if (!given.isObject()) {
            throw new Refusal("expected texts or objects, but found "
                    + (given.isArray() ? "a list in a list" : given.isNumber() ? "a number" : given.asText()));
        }
        JsonNode passage =
                given.path("node").isObject() ? given.path("node") : given; // LlamaIndex puts a score beside it.
        Optional<String> text = field(passage, TEXTS);
        if (text.isEmpty()) {
            return new Source("", given.toString());
        }
        Function<List<String>, Stream<String>> about =
                keys -> Stream.of(passage.path("metadata"), passage.path("meta"), passage)
                        .flatMap(holder -> keys.stream().flatMap(key -> field(holder, List.of(key)).stream()))
                        .filter(value -> !value.isBlank());
        return new Source(
                about.apply(LABELS).findFirst().orElse(""),
                text.get(),
                about.apply(List.of("url", "source"))
                        .filter(Pages::isWeb)
                        .findFirst()
                        .orElse(null),
                about.apply(List.of("title")).findFirst().orElse(null),
                null,
                null);
    }

    /** The first of these that the object has as a string. */
    private static Optional<String> field(JsonNode object, List<String> keys) {
        return keys.stream()
                .flatMap(key -> object.propertyStream()
                        .filter(field -> field.getValue().isTextual()
                                && Field.plain(field.getKey()).equals(key)))
                .map(field -> field.getValue().textValue())
                .findFirst();
    }
}
