package dev.sillok.input.answers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sillok.input.files.InputPlace;
import dev.sillok.input.files.Limits;
import dev.sillok.ledger.Refusal;
import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a value as Python prints it, which is how pandas saves a list in a cell, and JSON too. Commas are optional, as
 * numpy leaves them out. Nothing is evaluated: {@code Document(page_content='…')} is read as its keywords.
 */
final class PythonLiteral {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final Pattern WORD = Pattern.compile("[\\w.+-]++|<[^<>]{1,200}+>");
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,100}+(?:\\.\\d{0,100}+)?(?:e[+-]?\\d{1,2}+)?");

    private final String text;
    private int at;

    private PythonLiteral(String text) {
        this.text = text;
    }

    /** @throws Refusal unless the text is one whole value */
    static JsonNode parse(String text) {
        var reader = new PythonLiteral(text.strip());
        JsonNode value = reader.value(0);
        if (reader.at < reader.text.length()) {
            throw reader.fault();
        }
        return value;
    }

    private JsonNode value(int depth) {
        InputPlace.NONE.check(depth, Limits.JSON_DEPTH, "levels of nesting");
        if (take('[') || take('(')) {
            char close = text.charAt(at - 1) == '[' ? ']' : ')';
            ArrayNode list = NODES.arrayNode();
            items(close, () -> list.add(value(depth + 1)));
            return list;
        }
        if (take('{')) {
            ObjectNode dict = NODES.objectNode();
            items('}', () -> {
                String key = value(depth + 1).asText();
                dict.set(key, take(':') ? value(depth + 1) : NODES.nullNode()); // A set has no values.
            });
            return dict;
        }
        return take('\'') || take('"') ? NODES.textNode(string(text.charAt(at - 1))) : word(depth);
    }

    private void items(char close, Runnable item) {
        while (!take(close)) {
            item.run();
            take(',');
        }
    }

    private JsonNode word(int depth) {
        Matcher found = WORD.matcher(text).region(at, text.length());
        if (!found.lookingAt() || found.group().equals("...")) { // numpy leaves out the middle of a long array.
            throw fault();
        }
        at = found.end();
        String word = found.group();
        if (take('(')) {
            return call(depth + 1);
        }
        return switch (word) {
            case "None", "null", "nan", "NaN" -> NODES.nullNode();
            case "True", "true", "False", "false" -> NODES.booleanNode(Boolean.parseBoolean(word));
            default -> NUMBER.matcher(word).matches() ? NODES.numberNode(new BigDecimal(word)) : NODES.textNode(word);
        };
    }

    /** Its only plain argument, as in {@code array([…], dtype=object)}; or else all that it has. */
    private JsonNode call(int depth) {
        ArrayNode plain = NODES.arrayNode();
        ObjectNode keywords = NODES.objectNode();
        items(')', () -> {
            JsonNode argument = value(depth);
            if (take('=')) {
                keywords.set(argument.asText(), value(depth));
            } else {
                plain.add(argument);
            }
        });
        return plain.isEmpty() ? keywords : plain.size() == 1 ? plain.get(0) : plain;
    }

    private String string(char quote) {
        var string = new StringBuilder();
        for (char next = next(); next != quote; next = next()) {
            string.appendCodePoint(next == '\\' ? escaped(next()) : next);
        }
        return string.toString();
    }

    private int escaped(char letter) {
        int digits = letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
        if (digits == 0) {
            int control = "nrtbf".indexOf(letter);
            return control < 0 ? letter : "\n\r\t\b\f".charAt(control);
        }
        String hex = text.substring(at, Math.min(text.length(), at + digits));
        if (hex.length() < digits
                || !hex.chars().allMatch(HexFormat::isHexDigit)
                || !Character.isValidCodePoint(HexFormat.fromHexDigits(hex))) {
            throw fault();
        }
        at += digits;
        return HexFormat.fromHexDigits(hex);
    }

    private char next() {
        if (at == text.length()) {
            throw fault();
        }
        return text.charAt(at++);
    }

    private boolean take(char wanted) {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        boolean there = at < text.length() && text.charAt(at) == wanted;
        at += there ? 1 : 0;
        return there;
    }

    private Refusal fault() {
        return new Refusal(
                at == text.length()
                        ? "it begins as a list, and is cut short; a spreadsheet keeps only 32,767 characters of a cell"
                        : "it begins as a list, and is not one at character " + (at + 1));
    }
}
