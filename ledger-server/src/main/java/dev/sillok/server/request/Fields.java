package dev.sillok.server.request;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Longs;
import dev.sillok.input.files.InputPlace;
import dev.sillok.input.json.JsonFiles;
import dev.sillok.input.json.JsonValue;
import dev.sillok.ledger.transparency.Hash;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The named values of a query, a body or a tool call. Each fault is a {@link Problem} that names its field. */
public final class Fields {
    public static final ObjectMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(50)
                            .maxTokenCount(2_000_000)
                            .maxStringLength(Integer.MAX_VALUE) // The body's own limit holds.
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(JsonNodeFeature.WRITE_PROPERTIES_SORTED)
            .build();

    /** For MCP's own parser, which would otherwise take a message of any number of values. */
    public static final McpJsonMapper MCP =
            new JacksonMcpJsonMapper(new ObjectMapper(JSON.getFactory().copy()));

    private final ObjectNode values;
    private final boolean typed;

    /** @param typed false for a query or a form, where each field is a list and each scalar is text */
    public Fields(ObjectNode values, boolean typed) {
        this.values = values;
        this.typed = typed;
    }

    public static Fields parse(byte[] json) {
        try {
            if ((json.length == 0 ? JSON.createObjectNode() : JSON.readTree(json)) instanceof ObjectNode object) {
                return new Fields(object, true);
            }
            throw new Problem(400, null, "the body must be a JSON object");
        } catch (IOException e) {
            throw new Problem(
                    400,
                    null,
                    e instanceof JsonProcessingException fault ? JsonFiles.explain(fault) : "the body is not UTF-8");
        }
    }

    public static String text(String field, byte[] bytes) {
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            throw new Problem(400, field, "this is not UTF-8 text; a file needs a file name");
        }
    }

    public Fields only(String... names) {
        return only(List.of(names));
    }

    public Fields only(List<String> known) {
        values.fieldNames().forEachRemaining(name -> {
            if (!known.contains(name)) {
                throw new Problem(
                        400,
                        name,
                        "there is no such field; "
                                + (known.isEmpty()
                                        ? "none is taken here"
                                        : "these are taken: " + String.join(", ", known)));
            }
        });
        return this;
    }

    public Fields without(String... names) {
        return new Fields(values.deepCopy().without(List.of(names)), typed);
    }

    Optional<JsonNode> node(String name) {
        JsonNode value = values.path(name);
        if (!typed && value.size() > 1) {
            throw new Problem(400, name, "it is given more than once");
        }
        return Optional.of(typed ? value : value.path(0)).filter(found -> !found.isMissingNode() && !found.isNull());
    }

    /** Whether it is given, even as an empty list. */
    public boolean has(String name) {
        return values.hasNonNull(name);
    }

    /** A list's elements, or a lone value as a list of one. */
    public List<JsonNode> nodes(String name) {
        JsonNode value = values.path(name);
        return value.isArray()
                ? value.valueStream().toList()
                : node(name).stream().toList();
    }

    public Optional<String> text(String name) {
        return value(name, text -> text);
    }

    public String required(String name) {
        return text(name).filter(text -> !text.isBlank()).orElseThrow(() -> new Problem(400, name, "it is required"));
    }

    public <T> Optional<T> value(String name, Function<String, T> parser) {
        return node(name).map(node -> read(name, node, parser));
    }

    public <T> List<T> list(String name, Function<String, T> parser) {
        return nodes(name).stream().map(node -> read(name, node, parser)).toList();
    }

    public List<String> texts(String name) {
        return list(name, text -> text);
    }

    /** An object whose values are texts. A form gives it as JSON in one field. */
    public Map<String, String> map(String name) {
        var map = new LinkedHashMap<String, String>();
        node(name)
                .map(node -> typed ? node : parse(node.asText().getBytes(UTF_8)).values)
                .ifPresent(object -> {
                    if (!object.isObject()) {
                        throw new Problem(400, name, "expected an object");
                    }
                    object.properties()
                            .forEach(pair -> map.put(pair.getKey(), read(name, pair.getValue(), text -> text)));
                });
        return map;
    }

    /** One or more. */
    public List<String> some(String name) {
        if (nodes(name).isEmpty()) {
            throw new Problem(400, name, "it is required");
        }
        return texts(name);
    }

    /** A list that may also be given with commas. */
    public <T> List<T> words(String name, Function<String, T> parser) {
        return list(name, text -> Stream.of(text.split(",", -1)).map(parser).toList()).stream()
                .flatMap(List::stream)
                .toList();
    }

    public long number(String name, long least, long most, long usual) {
        return node(name)
                .map(node -> checked(name, withType(node), value -> value.whole(least, most)))
                .orElse(usual);
    }

    public Optional<Double> share(String name) {
        return node(name).map(node -> {
            Double share = node.isNumber() || !typed ? Doubles.tryParse(node.asText()) : null;
            if (share == null || !(share >= 0 && share <= 1)) {
                throw new Problem(400, name, "expected a share from 0 to 1, such as 0.95");
            }
            return share;
        });
    }

    public boolean flag(String name) {
        return node(name)
                .map(node -> checked(name, withType(node), JsonValue::bool))
                .orElse(false);
    }

    /** A query or a form writes numbers and flags as text. */
    private JsonNode withType(JsonNode node) {
        if (typed) {
            return node;
        }
        String text = node.asText();
        Long number = Longs.tryParse(text);
        if (number != null) {
            return LongNode.valueOf(number);
        }
        return text.equals("true") || text.equals("false") ? BooleanNode.valueOf(text.equals("true")) : node;
    }

    private static <T> T read(String name, JsonNode node, Function<String, T> parser) {
        return checked(name, node, value -> {
            if (!UTF_8.newEncoder().canEncode(value.string())) {
                throw new Problem(400, name, "it is not valid Unicode");
            }
            return parser.apply(value.string());
        });
    }

    private static <T> T checked(String name, JsonNode node, Function<JsonValue, T> getter) {
        return Problem.blaming(400, name, () -> getter.apply(JsonValue.of(node, InputPlace.NONE)));
    }

    /** The same for the same values, whatever their order, spacing or a form's boundary. */
    public Hash digest() {
        return Hash.of(bytes(values));
    }

    public static byte[] bytes(JsonNode value) {
        try {
            return JSON.writeValueAsBytes(value);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(e);
        }
    }
}
