package dev.sillok.evaluation.score;

import dev.sillok.ledger.Words;
import dev.sillok.report.output.Escapes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rows of text in columns: the first set left, and the rest right. */
final class Table {
    private static final String NONE = "-";

    private final List<List<String>> rows = new ArrayList<>();

    Table(String... heading) {
        row((Object[]) heading);
    }

    /** A number is given to three places, and a list of two as an interval. */
    Table row(@Nullable Object... cells) {
        rows.add(Stream.of(cells).map(Table::cell).toList());
        return this;
    }

    static String cell(@Nullable Object value) {
        if (value instanceof Double number) {
            return String.format(Locale.ROOT, "%.3f", number);
        }
        if (value instanceof List<?> interval) {
            return cell(interval.get(0)) + " to " + cell(interval.get(1));
        }
        if (value instanceof Ratio ratio) {
            return ratio.numerator() + " of " + ratio.denominator();
        }
        if (value instanceof Enum<?> constant) {
            return Words.of(constant);
        }
        return value == null ? NONE : Escapes.terminal(value.toString());
    }

    static Table confusion(Map<? extends Enum<?>, ? extends Map<? extends Enum<?>, Integer>> matrix) {
        Stream<String> said =
                matrix.values().iterator().next().keySet().stream().map(Words::of);
        var table = new Table(Stream.concat(Stream.of("gold \\ said"), said).toArray(String[]::new));
        matrix.forEach((truth, counts) -> table.row(
                Stream.concat(Stream.of(truth), counts.values().stream()).toArray()));
        return table;
    }

    @Override
    public String toString() {
        int[] widths = IntStream.range(0, rows.get(0).size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElse(0))
                .toArray();
        var text = new StringBuilder();
        for (List<String> row : rows) {
            var line = new StringBuilder(
                    row.get(0) + " ".repeat(widths[0] - row.get(0).length()));
            for (int column = 1; column < widths.length; column++) {
                line.append(" ".repeat(2 + widths[column] - row.get(column).length()))
                        .append(row.get(column));
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }
}
