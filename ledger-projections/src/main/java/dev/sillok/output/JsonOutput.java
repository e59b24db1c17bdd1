package dev.sillok.output;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Json;
import dev.sillok.ledger.Text;

/** JSON for people and programs, the same on every platform. A text is shown in place, and a document by its hash. */
public final class JsonOutput {
    private static final ObjectMapper JSON = Json.mapper()
            .addModule(new SimpleModule("shown")
                    .addSerializer(Text.class, ToStringSerializer.instance)
                    .addSerializer(Content.class, ToStringSerializer.instance))
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS) // A tree keeps the digits that were written.
            .build();
    private static final DefaultIndenter INDENT = new DefaultIndenter("  ", "\n");
    private static final ObjectWriter PRETTY = JSON.writer(new DefaultPrettyPrinter(Separators.createDefaultInstance()
                    .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                    .withArrayEmptySeparator("")
                    .withObjectEmptySeparator(""))
            .withObjectIndenter(INDENT)
            .withArrayIndenter(INDENT));

    private JsonOutput() {}

    public static String pretty(Object value) {
        return write(PRETTY, value);
    }

    public static String line(Object value) {
        return write(JSON.writer(), value);
    }

    public static JsonNode tree(Object value) {
        return JSON.valueToTree(value);
    }

    private static String write(ObjectWriter writer, Object value) {
        try {
            return Escapes.spelt(writer.writeValueAsString(value)) + "\n";
        } catch (JsonProcessingException e) {
            throw e.getCause() instanceof Damage damage ? damage : new IllegalArgumentException(e);
        }
    }
}
