package dev.sillok.ledger;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.NumberOutput;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Map;

/** RFC 8785, the one byte form of a JSON value. */
public final class Canonical {
    private static final ObjectMapper JSON = Json.mapper().build();

    private Canonical() {}

    /** @throws IOException if the bytes are not JSON */
    public static byte[] of(byte[] json) throws IOException {
        var bytes = new ByteArrayOutputStream(json.length);
        try (JsonGenerator out = JSON.createGenerator(bytes)) {
            write(JSON.readValue(json, JsonNode.class), out);
        }
        return bytes.toByteArray();
    }

    private static void write(JsonNode node, JsonGenerator out) throws IOException {
        if (node.isObject()) {
            var members = new ArrayList<>(node.properties());
            members.sort(Map.Entry.comparingByKey());
            out.writeStartObject();
            for (var member : members) {
                out.writeFieldName(member.getKey());
                write(member.getValue(), out);
            }
            out.writeEndObject();
        } else if (node.isArray()) {
            out.writeStartArray();
            for (JsonNode element : node) {
                write(element, out);
            }
            out.writeEndArray();
        } else if (node.isNumber()) {
            out.writeNumber(number(node.doubleValue()));
        } else if (node.isTextual()) {
            out.writeString(node.textValue());
        } else {
            out.writeRawValue(node.asText());
        }
    }

    /** A number as ECMAScript prints it. */
    public static String number(double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException("JSON has no number " + value);
        }
        if (value == Math.rint(value) && Math.abs(value) < 0x1p53) {
            return Long.toString((long) value);
        }
        String shortest = NumberOutput.toString(value, true);
        if (shortest.indexOf('E') < 0) {
            return shortest;
        }
        BigDecimal digits = new BigDecimal(shortest).stripTrailingZeros();
        if (digits.precision() == 2) { // Java's shortest form has at least two digits, and ECMAScript's may have one.
            BigDecimal single = digits.round(new MathContext(1));
            digits = single.doubleValue() == value ? single : digits;
        }
        int exponent = digits.precision() - digits.scale() - 1;
        return exponent >= -6 && exponent < 21
                ? digits.toPlainString()
                : digits.scaleByPowerOfTen(-exponent).toPlainString() + (exponent < 0 ? "e" : "e+") + exponent;
    }
}
