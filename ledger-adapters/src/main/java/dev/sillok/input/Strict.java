package dev.sillok.input;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.google.common.base.Ascii;
import com.google.common.primitives.Ints;
import dev.sillok.transparency.Printable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** A JSON value that knows where it stands in its file, and is only ever read as the one type that it must be. */
final class Strict {
    private final Place file;
    private final int line;
    /** Spelt only when it is needed, as every value would repeat the keys above it. */
    private final Supplier<String> path;

    private final JsonToken token;
    private final String spelling;
    private final Map<String, Strict> members = new LinkedHashMap<>();
    private final List<Strict> items = new ArrayList<>();

    private Strict(JsonParser parser, Place file, Supplier<String> path) throws IOException {
        if (parser.currentTokenCount() > Limits.CASE_TOKENS) {
            throw file.refuse(Limits.past(Limits.CASE_TOKENS, "JSON tokens"));
        }
        this.file = file;
        this.line = parser.currentTokenLocation().getLineNr();
        this.path = path;
        this.token = parser.currentToken();
        this.spelling = parser.getText();
        while (token == JsonToken.START_ARRAY && parser.nextToken() != JsonToken.END_ARRAY) {
            int index = items.size();
            items.add(new Strict(parser, file, () -> path.get() + "[" + index + "]"));
        }
        while (token == JsonToken.START_OBJECT && parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            parser.nextToken();
            members.put(key, new Strict(parser, file, () -> pathOf(key)));
        }
    }

    static Strict read(Path file, InputStream stdin) {
        Place place = Rows.place(file);
        try (InputStream opened = file.equals(Rows.STDIN) ? null : Files.newInputStream(file);
                JsonParser parser = Rows.JSON.createParser(opened == null ? stdin : opened)) {
            return whole(parser, place);
        } catch (IOException e) {
            throw place.refuse(e);
        }
    }

    private static Strict whole(JsonParser parser, Place file) throws IOException {
        try {
            if (parser.nextToken() == null) {
                throw file.refuse("the file is empty");
            }
            var root = new Strict(parser, file, () -> "");
            if (parser.nextToken() != null) {
                throw file.line(parser.currentTokenLocation().getLineNr())
                        .refuse("expected one JSON object, but more follows it");
            }
            return root;
        } catch (JsonProcessingException e) {
            throw file.line(parser.currentLocation().getLineNr()).refuse(Rows.explain(e));
        }
    }

    Place place() {
        return path.get().isEmpty() ? file.line(line) : file.line(line).field(path.get());
    }

    Set<String> keys() {
        expect(token == JsonToken.START_OBJECT, "an object");
        return members.keySet();
    }

    void only(List<String> known) {
        for (String key : keys()) {
            if (!known.contains(key)) {
                throw requireNonNull(members.get(key))
                        .place()
                        .refuse("unknown; the fields here are " + String.join(", ", known));
            }
        }
    }

    Strict get(String key) {
        if (!keys().contains(key)) {
            throw file.line(line).field(pathOf(key)).refuse("missing");
        }
        return requireNonNull(members.get(key));
    }

    /** Empty if the field is absent or null. */
    Optional<Strict> find(String key) {
        return keys().contains(key)
                ? Optional.of(get(key)).filter(value -> value.token != JsonToken.VALUE_NULL)
                : Optional.empty();
    }

    List<Strict> list(int least, int most) {
        expect(token == JsonToken.START_ARRAY, "a list");
        if (items.size() < least || items.size() > most) {
            throw place().refuse("expected a list of %s, but it has %s".formatted(range(least, most), items.size()));
        }
        return items;
    }

    /** Exactly as written, and never blank. */
    String text(int maxCharacters) {
        expect(token == JsonToken.VALUE_STRING, "a string");
        if (Texts.isEmpty(spelling) || spelling.isBlank()) {
            throw place().refuse("cannot be blank");
        }
        return Texts.checked(spelling, maxCharacters, place());
    }

    String label() {
        return text(Limits.LABEL_CHARACTERS);
    }

    String oneOf(String... words) {
        if (!List.of(words).contains(label())) {
            throw place().refuse(Printable.quote(spelling) + " is not one of " + String.join(", ", words));
        }
        return spelling;
    }

    Instant time() {
        try {
            return OffsetDateTime.parse(label()).toInstant();
        } catch (DateTimeException e) {
            throw place().refuse(
                            Printable.quote(spelling) + " is not a time with an offset, such as 2026-03-04T15:30:00Z");
        }
    }

    int integer(int least, int most) {
        expect(token == JsonToken.VALUE_NUMBER_INT, "a whole number");
        Integer value = Ints.tryParse(spelling);
        if (value == null || value < least || value > most) {
            throw place().refuse("must be " + range(least, most));
        }
        return value;
    }

    void checkBoolean() {
        expect(token.isBoolean(), "true or false");
    }

    private void expect(boolean met, String wanted) {
        if (!met) {
            String found = switch (token) {
                case START_ARRAY -> "a list";
                case START_OBJECT -> "an object";
                case VALUE_STRING -> "a string";
                default -> Printable.quote(spelling);
            };
            throw place().refuse("expected " + wanted + ", but found " + found);
        }
    }

    private String pathOf(String key) {
        String above = path.get();
        return (above.isEmpty() ? "" : above + ".")
                + Ascii.truncate(key, 40, "…").replaceAll("\\p{C}", "?");
    }

    private static String range(int least, int most) {
        return least == most ? String.valueOf(least) : String.format(Locale.ROOT, "%,d to %,d", least, most);
    }
}
