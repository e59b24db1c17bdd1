package dev.sillok.input.table;

import dev.sillok.input.files.Limits;
import dev.sillok.input.values.TextChecks;
import dev.sillok.ledger.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Splits RFC 4180 text into records. A quote that is never closed spoils only its own line: the general readers would
 * run on into the rows that follow.
 */
final class Csv {
    /** How many lines one record may span. */
    private static final int MAX_LINES = 100;

    private static final String STRAY_QUOTE = "a quote is not closed, or text follows a closing quote";

    /** @param fault why it has no fields, if it has none */
    record Line(
            int number,
            String text,
            List<String> fields,
            @Nullable String fault) {}

    private Csv() {}

    /** Gives the records that start at or after a line. Each must have this many fields. */
    static void read(List<String> lines, int from, char separator, int width, Consumer<Line> reader) {
        for (int at = from; at < lines.size(); at++) {
            String text = lines.get(at);
            List<String> fields = split(text, separator);
            int first = at;
            if (fields == null) {
                at = lastLineOf(lines, first, separator, width);
                text = String.join("\n", lines.subList(first, at + 1));
                fields = split(text, separator);
            }
            if (fields == null) {
                reader.accept(new Line(first + 1, text, List.of(), STRAY_QUOTE));
            } else if (fields.size() > Limits.TABLE_COLUMNS || !fields.stream().allMatch(TextChecks::isEmpty)) {
                reader.accept(new Line(first + 1, text, fields, fault(fields.size(), width)));
            }
        }
    }

    private static @Nullable String fault(int fields, int width) {
        if (fields > Limits.TABLE_COLUMNS) {
            return Limits.past(Limits.TABLE_COLUMNS, "columns");
        }
        return fields == width
                ? null
                : "it has %s, and the header has %s".formatted(Words.count(fields, "field"), width);
    }

    /** A quoted field goes on to later lines only if that makes a whole record, and swallows none. */
    private static int lastLineOf(List<String> lines, int first, char separator, int width) {
        for (int last = first + 1; last < Math.min(lines.size(), first + MAX_LINES); last++) {
            boolean closes = split('"' + lines.get(last), separator) != null;
            if (closes) {
                List<String> fields = split(String.join("\n", lines.subList(first, last + 1)), separator);
                return fields != null && fields.size() == width ? last : first;
            }
            List<String> alone = split(lines.get(last), separator);
            if (alone != null && alone.size() == width) {
                return first;
            }
        }
        return first;
    }

    /** The fields, without the spaces around them, up to one more than a table may have. Null if the quotes are not right. */
    static @Nullable List<String> split(String text, char separator) {
        var fields = new ArrayList<String>();
        for (int at = 0; at <= text.length() && fields.size() <= Limits.TABLE_COLUMNS; ) {
            while (at < text.length() && text.charAt(at) == ' ') {
                at++;
            }
            int close = text.startsWith("\"", at) ? closingQuote(text, at) : at;
            if (close < 0) {
                return null;
            }
            int next = text.indexOf(separator, close);
            int end = next < 0 ? text.length() : next;
            if (close > at && !text.substring(close + 1, end).isBlank()) {
                return null;
            }
            fields.add((close > at ? text.substring(at + 1, close).replace("\"\"", "\"") : text.substring(at, end))
                    .strip());
            at = end + 1;
        }
        return fields;
    }

    private static int closingQuote(String text, int opening) {
        int quote = text.indexOf('"', opening + 1);
        while (quote >= 0 && text.startsWith("\"", quote + 1)) {
            quote = text.indexOf('"', quote + 2);
        }
        return quote;
    }
}
