package dev.sillok.input.json;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.google.common.base.Ascii;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import dev.sillok.input.files.InputFile;
import dev.sillok.input.files.InputPlace;
import dev.sillok.input.files.Limits;
import dev.sillok.input.values.TextChecks;
import dev.sillok.input.values.Times;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Printable;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A JSON value that knows where it stands in its file, and is only ever read as the one type that it must be. */
public final class JsonValue {
    private static final Pattern UNPRINTABLE = Pattern.compile("\\p{C}");

    private final InputPlace file;
    private final int line;
    /** Spelt only when it is needed, as every value would repeat the keys above it. */
    private final Supplier<String> path;

    private final JsonToken token;
    private final String spelling;
    private final Map<String, JsonValue> members;
    private final List<JsonValue> items;

    /**
     * @param first how many tokens came before those that are held with this value
     * @param cases if given, takes the items of a list in place of holding them: those of this one, or of this object's
     *     {@code cases}
     */
    private JsonValue(
            JsonParser parser, InputPlace file, Supplier<String> path, long first, @Nullable Consumer<JsonValue> cases)
            throws IOException {
        file.check(parser.currentTokenCount() - first, Limits.CASE_TOKENS, "JSON tokens");
        this.file = file;
        this.line = parser.currentTokenLocation().getLineNr();
        this.path = path;
        this.token = parser.currentToken();
        this.spelling = parser.getText();
        this.items = token == JsonToken.START_ARRAY ? new ArrayList<>() : List.of();
        this.members = token == JsonToken.START_OBJECT ? new LinkedHashMap<>() : Map.of();
        for (int i = 0; token == JsonToken.START_ARRAY && parser.nextToken() != JsonToken.END_ARRAY; i++) {
            int index = i;
            long from = cases == null ? first : parser.currentTokenCount();
            var item = new JsonValue(parser, file, () -> path.get() + "[" + index + "]", from, null);
            Objects.<Consumer<JsonValue>>requireNonNullElse(cases, items::add).accept(item);
        }
        long held = first;
        while (token == JsonToken.START_OBJECT && parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            boolean streamed = parser.nextToken() == JsonToken.START_ARRAY && cases != null && key.equals("cases");
            long before = parser.currentTokenCount();
            members.put(key, new JsonValue(parser, file, () -> pathOf(key), held, streamed ? cases : null));
            held += streamed ? parser.currentTokenCount() - before : 0;
        }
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
        boolean any = JsonFiles.values(
                file,
                rows,
                parser -> values.accept(new JsonValue(
                        parser,
                        file.place(),
                        () -> "",
                        parser.currentTokenCount(),
                        parser.isExpectedStartObjectToken() ? cases : null)));
        if (!any) {
            throw file.place().refuse("the file is empty");
        }
    }

    public InputPlace place() {
        return path.get().isEmpty() ? file.line(line) : file.line(line).field(path.get());
    }

    public Set<String> keys() {
        expect(token == JsonToken.START_OBJECT, "an object");
        return members.keySet();
    }

    public void only(List<String> known) {
        for (String key : keys()) {
            if (!known.contains(key)) {
                throw requireNonNull(members.get(key))
                        .place()
                        .refuse("unknown; the fields here are " + String.join(", ", known));
            }
        }
    }

    public JsonValue get(String key) {
        expect(token == JsonToken.START_OBJECT, "an object");
        JsonValue member = members.get(key);
        if (member == null) {
            throw file.line(line).field(pathOf(key)).refuse("missing");
        }
        return member;
    }

    /** Empty if the field is absent or null. */
    public Optional<JsonValue> find(String key) {
        return keys().contains(key)
                ? Optional.of(get(key)).filter(value -> value.token != JsonToken.VALUE_NULL)
                : Optional.empty();
    }

    /** The items of a list that may be left out. */
    public Stream<JsonValue> items(String key, int most) {
        return find(key).stream().flatMap(list -> list.list(0, most).stream());
    }

    public boolean isList() {
        return token == JsonToken.START_ARRAY;
    }

    public List<JsonValue> list(int least, int most) {
        expect(isList(), "a list");
        if (items.size() < least || items.size() > most) {
            throw place().refuse("expected a list of %s, but it has %s".formatted(range(least, most), items.size()));
        }
        return items;
    }

    /** Exactly as written, and never blank. */
    public String text(int maxCharacters) {
        expect(token == JsonToken.VALUE_STRING, "a string");
        if (spelling.isBlank() || TextChecks.isEmpty(spelling)) {
            throw place().refuse("cannot be blank");
        }
        TextChecks.fault(spelling, maxCharacters).ifPresent(why -> {
            throw place().refuse(why);
        });
        return spelling;
    }

    public String label() {
        return text(Limits.LABEL_CHARACTERS);
    }

    public String oneOf(String... words) {
        if (!List.of(words).contains(label())) {
            throw place().refuse(Printable.quote(spelling) + " is not one of " + String.join(", ", words));
        }
        return spelling;
    }

    /** One of the constants, as {@link Words} spells it. */
    public <E extends Enum<E>> E word(Class<E> type) {
        expect(token == JsonToken.VALUE_STRING, "a string");
        for (E constant : type.getEnumConstants()) {
            if (Words.of(constant).equals(spelling)) {
                return constant;
            }
        }
        throw place().refuse(
                        Printable.quote(spelling) + " is not one of " + Words.join(List.of(type.getEnumConstants())));
    }

    /** As a file of claims or sources may write it. */
    public String id() {
        return token == JsonToken.VALUE_NUMBER_INT ? spelling : label().strip();
    }

    public Instant time() {
        String spelling = label();
        return place().parse(() -> Times.zoned(spelling));
    }

    public int integer(int least, int most) {
        expect(token == JsonToken.VALUE_NUMBER_INT, "a whole number");
        Integer value = Ints.tryParse(spelling);
        if (value == null || value < least || value > most) {
            throw place().refuse("must be " + range(least, most));
        }
        return value;
    }

    public long count(int least) {
        expect(token == JsonToken.VALUE_NUMBER_INT, "a whole number");
        Long value = Longs.tryParse(spelling);
        if (value == null || value < least) {
            throw place().refuse("must be " + least + " or more, and under 2^63");
        }
        return value;
    }

    /** Finite, and not negative. */
    public double number() {
        expect(token.isNumeric(), "a number");
        double value = Double.parseDouble(spelling) + 0.0; // Which drops the sign of a zero.
        if (value < 0 || Double.isInfinite(value)) {
            throw place().refuse("must be finite, and not negative");
        }
        return value;
    }

    public boolean bool() {
        expect(token.isBoolean(), "true or false");
        return token == JsonToken.VALUE_TRUE;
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
                + UNPRINTABLE.matcher(Ascii.truncate(key, 40, "…")).replaceAll("?");
    }

    private static String range(int least, int most) {
        return least == most ? String.valueOf(least) : String.format(Locale.ROOT, "%,d to %,d", least, most);
    }
}
