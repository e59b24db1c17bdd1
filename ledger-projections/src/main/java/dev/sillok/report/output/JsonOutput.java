package dev.sillok.report.output;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializable;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Json;
import dev.sillok.ledger.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** JSON for people and programs, the same on every platform. A text is shown in place, and a document by its hash. */
public final class JsonOutput {
    private static final ObjectMapper JSON = Json.mapper()
            .addModule(new SimpleModule("shown")
                    .addSerializer(Text.class, ToStringSerializer.instance)
                    .addSerializer(Content.class, ToStringSerializer.instance))
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS) // A tree keeps the digits that were written.
            .build();
    private static final ObjectWriter PRETTY = indenting(Integer.MAX_VALUE);

    private JsonOutput() {}

    private static ObjectWriter indenting(int levels) {
        var indenter = new DefaultIndenter("  ", "\n") {
            @Override
            public void writeIndentation(JsonGenerator out, int level) throws IOException {
                if (out.getOutputContext().getNestingDepth() <= levels) {
                    super.writeIndentation(out, level);
                }
            }
        };
        return JSON.writer(new DefaultPrettyPrinter(Separators.createDefaultInstance()
                        .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                        .withArrayEmptySeparator("")
                        .withObjectEmptySeparator(""))
                .withObjectIndenter(indenter)
                .withArrayIndenter(indenter));
    }

    public static String pretty(Object value) {
        return write(PRETTY, value);
    }

    /** The same, given out in pieces as it is made. */
    public static void pretty(Object value, Consumer<String> out) {
        pretty(value, Integer.MAX_VALUE, out);
    }

    /** @param levels what is nested deeper stays on one line */
    public static void pretty(Object value, int levels, Consumer<String> out) {
        var pieces = new Writer() {
            private String held = "";

            @Override
            public void write(char[] characters, int from, int length) {
                String piece = held + new String(characters, from, length);
                int whole = piece.length()
                        - (length > 0 && Character.isHighSurrogate(characters[from + length - 1]) ? 1 : 0);
                held = piece.substring(whole); // Half of a character cannot be encoded.
                out.accept(Escapes.spelt(piece.substring(0, whole)));
            }

            @Override
            public void flush() {}

            @Override
            public void close() {
                out.accept("\n");
            }
        };
        try {
            indenting(levels).writeValue(pieces, value);
        } catch (IOException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new UncheckedIOException(e);
        }
    }

    /** A value that is written as an array, whose elements are made one at a time. Jackson's own way, an iterator, buffers. */
    public static Object array(Stream<?> elements) {
        return new JsonSerializable.Base() {
            @Override
            public void serialize(JsonGenerator out, SerializerProvider provider) throws IOException {
                out.writeStartArray();
                elements.forEachOrdered(element -> {
                    try {
                        provider.defaultSerializeValue(element, out);
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                });
                out.writeEndArray();
            }

            @Override
            public void serializeWithType(JsonGenerator out, SerializerProvider provider, TypeSerializer types)
                    throws IOException {
                serialize(out, provider);
            }
        };
    }

    public static String line(Object value) {
        return write(JSON.writer(), value);
    }

    /** @throws Damage if what was recorded as JSON is not */
    public static JsonNode read(String recorded) {
        try {
            return JSON.readTree(recorded);
        } catch (JsonProcessingException e) {
            throw new Damage("a text that should be JSON is not", e);
        }
    }

    public static JsonNode tree(Object value) {
        try {
            return JSON.valueToTree(value);
        } catch (IllegalArgumentException e) {
            throw damage(e).orElse(e);
        }
    }

    /** A text is read only as it is written, and Jackson wraps whatever that throws. */
    private static Optional<RuntimeException> damage(Exception failure) {
        return Stream.<Throwable>iterate(failure, Objects::nonNull, Throwable::getCause)
                .filter(Damage.class::isInstance)
                .findFirst()
                .map(Damage.class::cast);
    }

    private static String write(ObjectWriter writer, Object value) {
        try {
            return Escapes.spelt(writer.writeValueAsString(value)) + "\n";
        } catch (JsonProcessingException e) {
            throw damage(e).orElseGet(() -> new IllegalArgumentException(e));
        }
    }
}
