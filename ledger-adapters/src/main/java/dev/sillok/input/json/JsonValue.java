package dev.sillok.input.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import dev.sillok.input.files.InputPlace;
import dev.sillok.input.files.Limits;
import dev.sillok.input.json.JsonDocument.Located;
import dev.sillok.input.values.TextChecks;
import dev.sillok.input.values.Times;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Printable;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A JSON value with checked getters. A wrong type or range is a refusal that names the file, line and field. */
public final class JsonValue {
    private static final Pattern UNPRINTABLE = Pattern.compile("\\p{C}");
    private static final int NO_LINE = 0;

    private final Located located;
    private final JsonNode node;
    private final InputPlace file;
    /** Built only for a message, as every value would repeat the keys above it. */
    private final Supplier<String> path;

    JsonValue(Located located, InputPlace file, Supplier<String> path) {
        this.located = located;
        this.node = located.node();
        this.file = file;
        this.path = path;
    }

    /** A value that is already parsed. All its faults are reported at this place. */
    public static JsonValue of(JsonNode node, InputPlace place) {
        return new JsonValue(new Located(node, NO_LINE), place, () -> "");
    }

    public JsonNode node() {
        return node;
    }

    public InputPlace place() {
        InputPlace line = located.line() == NO_LINE ? file : file.line(located.line());
        return path.get().isEmpty() ? line : line.field(path.get());
    }

    public Set<String> keys() {
        expect(node.isObject(), "an object");
        return ImmutableSet.copyOf(node.fieldNames());
    }

    public void only(List<String> known) {
        for (String key : keys()) {
            if (!known.contains(key)) {
                throw get(key).place().refuse("unknown; the fields here are " + String.join(", ", known));
            }
        }
    }

    public JsonValue get(String key) {
        JsonValue member = member(key);
        if (member.node.isMissingNode()) {
            throw member.place().refuse("missing");
        }
        return member;
    }

    /** Empty if the field is absent or null. */
    public Optional<JsonValue> find(String key) {
        return Optional.of(member(key)).filter(member -> node.hasNonNull(key));
    }

    /** The items of a list that may be left out. */
    public Stream<JsonValue> items(String key, int most) {
        return find(key).stream().flatMap(list -> list.list(0, most).stream());
    }

    public boolean isList() {
        return node.isArray();
    }

    public List<JsonValue> list(int least, int most) {
        expect(isList(), "a list");
        if (node.size() < least || node.size() > most) {
            throw place().refuse("expected a list of %s, but it has %s".formatted(range(least, most), node.size()));
        }
        return IntStream.range(0, node.size())
                .mapToObj(i -> new JsonValue(item(i), file, () -> path.get() + "[" + i + "]"))
                .toList();
    }

    /** Any string, even an empty one. */
    public String string() {
        expect(node.isTextual(), "a string");
        return node.textValue();
    }

    /** A string that is fit to be recorded: exactly as written, and never blank. */
    public String text(int maxCharacters) {
        String text = string();
        if (text.isBlank() || TextChecks.isEmpty(text)) {
            throw place().refuse("cannot be blank");
        }
        TextChecks.fault(text, maxCharacters).ifPresent(why -> {
            throw place().refuse(why);
        });
        return text;
    }

    public String label() {
        return text(Limits.LABEL_CHARACTERS);
    }

    public String oneOf(String... words) {
        if (!List.of(words).contains(label())) {
            throw place().refuse(Printable.quote(string()) + " is not one of " + String.join(", ", words));
        }
        return string();
    }

    /** One of the constants, as {@link Words} spells it. */
    public <E extends Enum<E>> E word(Class<E> type) {
        List<E> constants = List.of(type.getEnumConstants());
        return constants.stream()
                .filter(constant -> Words.of(constant).equals(string()))
                .findFirst()
                .orElseThrow(
                        () -> place().refuse(Printable.quote(string()) + " is not one of " + Words.join(constants)));
    }

    /** A string or a whole number. */
    public String id() {
        return node.isIntegralNumber() ? node.asText() : label().strip();
    }

    public Instant time() {
        String spelling = label();
        return place().parse(() -> Times.zoned(spelling));
    }

    public int integer(int least, int most) {
        return (int) whole(least, most);
    }

    public long count(int least) {
        return whole(least, Long.MAX_VALUE);
    }

    public long whole(long least, long most) {
        expect(node.isIntegralNumber(), "a whole number");
        if (!node.canConvertToLong() || node.longValue() < least || node.longValue() > most) {
            throw place().refuse("must be " + range(least, most));
        }
        return node.longValue();
    }

    /** Finite, and not negative. */
    public double number() {
        expect(node.isNumber(), "a number");
        double value = node.doubleValue() + 0.0; // Which drops the sign of a zero.
        if (value < 0 || Double.isInfinite(value)) {
            throw place().refuse("must be finite, and not negative");
        }
        return value;
    }

    public boolean bool() {
        expect(node.isBoolean(), "true or false");
        return node.booleanValue();
    }

    /** Refuses the value unless the condition holds, and says what it is instead. */
    public void expect(boolean met, String wanted) {
        if (!met) {
            String found = switch (node.getNodeType()) {
                case ARRAY -> "a list";
                case OBJECT -> "an object";
                case STRING -> "a string";
                case NUMBER -> "a number (" + Ascii.truncate(node.asText(), 40, "…") + ")";
                default -> node.asText();
            };
            throw place().refuse("expected " + wanted + ", but found " + found);
        }
    }

    /** A child with no line of its own, such as a missing field, takes this value's. */
    private JsonValue member(String key) {
        expect(node.isObject(), "an object");
        Located member = located.members().getOrDefault(key, new Located(node.path(key), located.line()));
        return new JsonValue(member, file, () -> pathOf(key));
    }

    private Located item(int index) {
        return located.items().isEmpty()
                ? new Located(node.get(index), located.line())
                : located.items().get(index);
    }

    private String pathOf(String key) {
        String above = path.get();
        return (above.isEmpty() ? "" : above + ".")
                + UNPRINTABLE.matcher(Ascii.truncate(key, 40, "…")).replaceAll("?");
    }

    private static String range(long least, long most) {
        if (most == Long.MAX_VALUE) {
            return least + " or more, and under 2^63";
        }
        return least == most ? String.valueOf(least) : String.format(Locale.ROOT, "%,d to %,d", least, most);
    }
}
