package dev.sillok.input.json;

import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.sillok.input.files.InputPlace;
import dev.sillok.input.files.Limits;
import dev.sillok.input.values.TextChecks;
import dev.sillok.ledger.transparency.Printable;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One row of a claims or sources file. People write these, so a key may be spelt in any case and unknown keys are
 * ignored. The types are checked by {@link JsonValue}.
 */
public final class JsonRow {
    private final JsonNode object;
    private final InputPlace place;
    private final Map<String, List<String>> keysByPlainForm;

    public JsonRow(JsonNode object, InputPlace place) {
        JsonValue.of(object, place).expect(object.isObject(), "a JSON object with \"id\" and \"text\"");
        this.object = object;
        this.place = place;
        this.keysByPlainForm = keys().collect(groupingBy(Field::plain));
    }

    public InputPlace place(Field field) {
        return place.field(field.key());
    }

    public String id() {
        return id(required(Field.ID), Field.ID);
    }

    /** Exactly as written. Null, which exporters write for a page that they could not fetch, is the empty text. */
    public String text() {
        JsonNode value = required(Field.TEXT);
        return value.isNull() ? "" : JsonValue.of(value, place(Field.TEXT)).string();
    }

    /** Null if the field is absent, null or blank. */
    @Nullable
    public String label(Field field) {
        JsonNode value = find(field);
        String label = value.isMissingNode() || value.isNull() ? "" : scalar(value, field);
        return label.isEmpty() ? null : label;
    }

    /** Under any of its names. Exporters also write a publisher as an object, which is then the user's own. */
    @Nullable
    public String outlet() {
        return Stream.of(Field.OUTLET, Field.PUBLISHER, Field.ISSUER)
                .filter(field -> find(field).isTextual())
                .flatMap(field -> Stream.ofNullable(label(field)))
                .findFirst()
                .orElse(null);
    }

    @Nullable
    public Instant time(Field field, Function<String, Instant> parser) {
        String spelling = label(field);
        return spelling == null ? null : place(field).parse(() -> parser.apply(spelling));
    }

    /** A list of ids, or a single one. Null if the field is absent or null. */
    @Nullable
    public List<String> ids(Field field) {
        JsonNode value = find(field);
        if (value.isMissingNode() || value.isNull()) {
            return null;
        }
        return (value.isArray() ? value.valueStream() : Stream.of(value))
                .map(item -> id(item, field))
                .distinct()
                .toList();
    }

    private String id(JsonNode value, Field field) {
        String id = scalar(value, field);
        if (id.isEmpty()) {
            throw place(field).refuse("an id cannot be empty");
        }
        return id;
    }

    private String scalar(JsonNode value, Field field) {
        // A data frame writes 7 as 7.0 once its column has a gap.
        if (value.canConvertToExactIntegral() && value.canConvertToInt()) {
            return String.valueOf(value.intValue());
        }
        String text = value.isIntegralNumber()
                ? value.asText()
                : JsonValue.of(value, place(field)).string();
        return TextChecks.checked(text.strip(), Limits.LABEL_CHARACTERS, place(field));
    }

    private JsonNode required(Field field) {
        JsonNode value = find(field);
        if (value.isMissingNode()) {
            List<String> some = keys().limit(10).map(Printable::quote).toList();
            throw place(field).refuse("missing; the keys here are " + some);
        }
        return value;
    }

    private JsonNode find(Field field) {
        List<String> found = keysByPlainForm.getOrDefault(Field.plain(field.key()), List.of());
        if (found.size() > 1) {
            throw place(field)
                    .refuse("given twice, as %s and %s"
                            .formatted(Printable.quote(found.get(0)), Printable.quote(found.get(1))));
        }
        if (found.size() == 1) {
            return object.get(found.get(0));
        }
        keys().filter(field::mayBeMeantBy).findFirst().ifPresent(key -> {
            throw place.refuse("unknown field %s; did you mean \"%s\"? If not, add \"%2$s\": null"
                    .formatted(Printable.quote(key), field.key()));
        });
        return MissingNode.getInstance();
    }

    private Stream<String> keys() {
        return object.propertyStream().map(Map.Entry::getKey);
    }
}
