package dev.sillok.input.answers;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.io.CharSource;
import dev.sillok.input.files.InputPlace;
import dev.sillok.input.files.Limits;
import dev.sillok.input.json.JsonFiles;
import dev.sillok.input.values.TextChecks;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.run.AnswerSet;
import dev.sillok.text.documents.Workbook;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Finds the rows in CSV or a workbook. Its cells are long and span many lines, and are kept exactly as they are. */
final class TableRows {
    /** How far down a header may stand, below a title or an export's details. */
    private static final int HEADER_LINES = 20;

    private static final int HEADER_CHARACTERS = 100_000;
    private static final Pattern LINE_BREAK = Pattern.compile("\\r\\n?|\\n");

    /** @param start where it is in the text, if it is from one */
    private record Header(int line, int start, char separator, List<String> headings) {}

    private final List<String> headings;
    private final InputPlace place;
    private final List<FileRow> rows = new ArrayList<>();

    private TableRows(Header header, InputPlace place) {
        var seen = new HashMap<String, Integer>();
        // Two of one heading differ by a space, so that both are kept, and neither is taken for the one that is wanted.
        this.headings = header.headings().stream()
                .map(String::strip)
                .map(heading -> heading + " ".repeat(seen.merge(heading, 1, Integer::sum) - 1))
                .toList();
        this.place = place;
        place.check(headings.size(), Limits.HEADINGS * 10, "columns");
    }

    static List<FileRow> ofWorkbook(byte[] bytes, AnswerColumns wanted, InputPlace place) {
        Map<String, SortedMap<Integer, List<String>>> sheets = place.parse(() -> Workbook.read(bytes));
        Function<String, Header> header = sheet -> best(
                requireNonNull(sheets.get(sheet)).entrySet().stream()
                        .limit(HEADER_LINES)
                        .map(row -> new Header(row.getKey(), 0, ',', row.getValue())),
                wanted);
        ToLongFunction<String> matches =
                sheet -> wanted.matches(header.apply(sheet).headings());
        long most = sheets.keySet().stream().mapToLong(matches).max().orElse(0);
        List<String> chosen = sheets.keySet().stream()
                .filter(sheet -> wanted.sheet() != null
                        ? sheet.equals(wanted.sheet())
                        : matches.applyAsLong(sheet) >= Math.min(2, most))
                .toList();
        if (chosen.isEmpty() || (chosen.size() > 1 && most >= 2)) {
            throw place.refuse("choose one of its sheets with --sheet: "
                    + sheets.keySet().stream()
                            .limit(HEADER_LINES)
                            .map(Printable::quote)
                            .collect(joining(", ")));
        }
        Header found = header.apply(chosen.get(0));
        var table = new TableRows(found, place);
        requireNonNull(sheets.get(chosen.get(0))).tailMap(found.line() + 1).forEach(table::add);
        return table.rows;
    }

    static List<FileRow> ofCsv(String text, AnswerColumns wanted, InputPlace place) {
        var candidates = new ArrayList<Header>();
        for (int line = 1, start = 0;
                line <= HEADER_LINES && start < text.length();
                line++, start = nextLine(text, start)) {
            String written = text.substring(start, Math.min(nextLine(text, start), start + HEADER_CHARACTERS));
            for (char separator : ",;\t|".toCharArray()) {
                candidates.add(new Header(line, start, separator, cells(written, separator)));
            }
        }
        Header header = best(candidates.stream(), wanted);
        var table = new TableRows(header, place);
        table.readCsv(text, header);
        return table.rows;
    }

    private static Header best(Stream<Header> candidates, AnswerColumns wanted) {
        Comparator<Header> order = Comparator.<Header>comparingLong(header -> wanted.matches(header.headings()))
                .thenComparing(header -> header.headings().size() > 1)
                .thenComparingInt(header -> -header.line())
                .thenComparingInt(header -> header.headings().size());
        return candidates.max(order).orElse(new Header(0, 0, ',', List.of()));
    }

    /**
     * A stray quote would swallow the rows that follow, so the reading starts again on the next line. What is then faulty, up
     * to the next sound row, is the rest of the same row.
     */
    private void readCsv(String text, Header header) {
        int line = header.line() + 1;
        boolean astray = false;
        for (int start = nextLine(text, header.start()); start < text.length(); ) {
            int from = start;
            int first = line;
            try (CSVParser parser = format(header.separator())
                    .parse(CharSource.wrap(CharBuffer.wrap(text, from, text.length()))
                            .openStream())) {
                for (CSVRecord record : parser) {
                    int lines = Math.max(1, first + (int) parser.getCurrentLineNumber() - line);
                    boolean fits = fits(record.toList());
                    if (!fits && lines > 1) {
                        break;
                    }
                    if (fits) {
                        add(line, record.toList());
                    } else if (!astray) {
                        reject(
                                line,
                                "it has %s, and the header has %s"
                                        .formatted(Words.count(record.size(), "field"), headings.size()));
                    }
                    astray &= !fits || isBlank(record.toList());
                    for (int i = 0; i < lines; i++, line++) {
                        start = nextLine(text, start);
                    }
                }
            } catch (IOException | UncheckedIOException strayQuote) {
                // The row at which the reading stopped is rejected below.
            }
            if (start < text.length()) {
                if (!astray) {
                    reject(line, "a quote is out of place, or its fields are not those of the header");
                }
                astray = true;
                start = nextLine(text, start);
                line++;
            }
        }
    }

    private boolean fits(List<String> cells) {
        long needed = headings.stream().filter(heading -> !heading.isBlank()).count();
        return isBlank(cells)
                || (cells.size() >= needed
                        && isBlank(cells.subList(Math.min(cells.size(), headings.size()), cells.size())));
    }

    /** A column with no heading is a data frame's index, or a margin. */
    private void add(int line, List<String> cells) {
        if (!isBlank(cells)) {
            ObjectNode row = JsonFiles.JSON.createObjectNode();
            IntStream.range(0, headings.size())
                    .filter(i -> !headings.get(i).isBlank())
                    .forEach(i -> row.put(headings.get(i), i < cells.size() ? cells.get(i) : ""));
            keep(FileRow.of(line, row));
        }
    }

    private void reject(int line, String fault) {
        ObjectNode row = JsonFiles.JSON.createObjectNode();
        headings.stream().filter(heading -> !heading.isBlank()).forEach(heading -> row.put(heading, ""));
        keep(new FileRow(line, row, fault));
    }

    private void keep(FileRow row) {
        rows.add(row);
        place.check(rows.size(), AnswerSet.MAX_ROWS, "rows");
    }

    private static boolean isBlank(List<String> cells) {
        return cells.stream().allMatch(TextChecks::isEmpty);
    }

    private static int nextLine(String text, int from) {
        Matcher lineBreak = LINE_BREAK.matcher(text);
        return lineBreak.find(from) ? lineBreak.end() : text.length();
    }

    private static List<String> cells(String line, char separator) {
        try (CSVParser parser = CSVParser.parse(line, format(separator))) {
            return parser.stream().findFirst().map(CSVRecord::toList).orElse(List.of());
        } catch (IOException | UncheckedIOException notCsv) {
            return List.of();
        }
    }

    private static CSVFormat format(char separator) {
        return CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(separator != '\t')
                .get();
    }
}
