package dev.sillok.text.documents;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.sillok.snapshot.Unreadable.State;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads CSV and TSV by cell. Values stay as they were saved. */
final class Delimited {
    private static final int SAMPLE_ROWS = 200;
    private static final int SAMPLE_CHARACTERS = 100_000;
    private static final int MAX_ROWS = 1_000_000;

    /** Excel's way to name the separator. */
    private static final Pattern DECLARED = Pattern.compile("(?i)\"?sep=([^\\r\\n\"])\"?\\R");

    /** Left round a table that was copied from a chat. It would turn the table into code. */
    private static final Pattern FENCE = Pattern.compile("(?m)^```\\w*+$");

    private Delimited() {}

    static Extract read(String written) throws IOException {
        String text = FENCE.matcher(written.replaceFirst("^\uFEFF", "")).replaceAll("");
        Matcher declared = DECLARED.matcher(text);
        List<List<String>> rows = declared.lookingAt()
                ? rows(text.substring(declared.end()), declared.group(1).charAt(0))
                : rows(text, separator(text));
        var draft = new Draft();
        Worksheet.write(rows, draft);
        return new Extract("csv-1", draft);
    }

    /** The one that gives most rows the same width. A comma loses a tie, as it may be a decimal mark. */
    private static char separator(String text) {
        String sample = text.substring(0, Math.min(text.length(), SAMPLE_CHARACTERS));
        return Stream.of('\t', ';', '|', ',')
                .map(separator -> Map.entry(separator, evenRows(sample, separator)))
                .filter(tried -> tried.getValue() > 0)
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(',');
    }

    private static long evenRows(String sample, char separator) {
        try (CSVParser parser =
                CSVParser.parse(sample, format(separator).setLenientEof(true).get())) {
            return parser.stream()
                    .limit(SAMPLE_ROWS)
                    .filter(row -> row.size() > 1)
                    .collect(groupingBy(CSVRecord::size, counting()))
                    .values()
                    .stream()
                    .max(Comparator.naturalOrder())
                    .orElse(0L);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<List<String>> rows(String text, char separator) throws IOException {
        Unfit.past(text.chars().filter(unit -> unit == separator).count(), Worksheet.MAX_CELLS, "cells");
        var rows = new ArrayList<List<String>>();
        long line = 0;
        try (CSVParser parser = CSVParser.parse(text, format(separator).get())) {
            for (CSVRecord row : parser) {
                rows.add(row.stream().map(String::strip).toList());
                line = parser.getCurrentLineNumber();
                Unfit.past(rows.size(), MAX_ROWS, "rows");
            }
        } catch (UncheckedIOException e) {
            throw new Unfit(State.CORRUPT, "a quote on line " + (line + 1) + " is not closed");
        }
        return rows;
    }

    private static CSVFormat.Builder format(char separator) {
        return CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(separator != '\t')
                .setTrailingData(true);
    }
}
