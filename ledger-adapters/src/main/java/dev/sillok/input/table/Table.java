package dev.sillok.input.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.coherence.Corpus;
import dev.sillok.input.files.FileType;
import dev.sillok.input.files.InputFile;
import dev.sillok.input.files.InputPlace;
import dev.sillok.input.files.Limits;
import dev.sillok.input.json.JsonFiles;
import dev.sillok.input.values.TextChecks;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.text.documents.Decoding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rows of a CSV or JSON Lines file, by column. A row that cannot be read is given with its fault. */
public final class Table {
    /** How far down a header may stand, below a title or an export's details. */
    static final int HEADER_LINES = 20;

    private static final String SEPARATORS = ",;\t|";

    private record Header(int line, char separator, List<String> headings, long matches) {}

    public final InputPlace place;

    private final Columns columns;
    private final Consumer<String> notices;
    private final Consumer<Consumer<TableRow>> rows;
    private final Map<String, Optional<String>> headings = new LinkedHashMap<>();

    /** @throws Refusal if the file cannot be read, or lacks a column */
    public Table(InputFile file, Columns columns, Consumer<String> notices) {
        this.place = file.place();
        this.columns = columns;
        this.notices = notices;
        String text = Decoding.text(file.bytes(Limits.TABLE_BYTES)).replaceFirst("^\uFEFF", "");
        if (text.isBlank()) {
            throw place.refuse("the file is empty");
        }
        if (text.startsWith("PK\u0003")) {
            throw place.refuse("this is not text; save it as CSV");
        }
        if (JsonFiles.isDocument(text)) {
            this.rows = reader -> JsonFiles.rows(
                    file.from(text.getBytes(UTF_8)),
                    (object, line) -> reader.accept(row(line, object.toString(), object)));
        } else {
            place.check(text.lines().count(), Limits.TABLE_LINES, "lines");
            List<String> lines = text.lines().toList();
            boolean json = text.stripLeading().startsWith("{") || file.format() == FileType.JSON_LINES;
            this.rows = json ? reader -> readJson(lines, reader) : csv(lines);
            if (lines.size() > Corpus.MAX_ROWS) {
                forEach(row -> {}); // Too many rows are refused before any is held.
            }
        }
    }

    public void forEach(Consumer<TableRow> reader) {
        var count = new AtomicInteger();
        rows.accept(row -> {
            place.check(count.incrementAndGet(), Corpus.MAX_ROWS, "rows");
            reader.accept(row);
        });
    }

    /** For a file of settings, where a row that is wrong refuses the whole. */
    public <T> List<T> strictly(Function<TableRow, T> reader) {
        var all = new ArrayList<T>();
        forEach(row -> all.add(place.line(row.line()).parse(() -> reader.apply(row))));
        checkHeadings(List.of());
        return all;
    }

    private Consumer<Consumer<TableRow>> csv(List<String> lines) {
        Header header = IntStream.range(0, Math.min(HEADER_LINES, lines.size()))
                .boxed()
                .flatMap(line ->
                        SEPARATORS.chars().mapToObj(separator -> header(line, lines.get(line), (char) separator)))
                .max(comparingLong(Header::matches))
                .orElseThrow();
        List<Optional<String>> named =
                header.headings().stream().map(this::column).toList();
        InputPlace at = place.line(header.line() + 1L);
        at.check(named.size(), Limits.TABLE_COLUMNS, "columns");
        var seen = new HashSet<String>();
        named.stream()
                .flatMap(Optional::stream)
                .filter(column -> !seen.add(column))
                .findFirst()
                .ifPresent(column -> {
                    throw at.refuse("the column \"" + column + "\" is given twice");
                });
        require(columns.required(), at);
        if (!lines.subList(0, header.line()).stream().allMatch(String::isBlank)) {
            notices.accept(at.name() + " is the header, and what stands above it is ignored");
        }
        return reader -> Csv.read(lines, header.line() + 1, header.separator(), named.size(), line -> {
            var values = new HashMap<String, String>();
            for (int i = 0; i < named.size() && line.fault() == null; i++) {
                String value = line.fields().get(i);
                named.get(i).ifPresent(column -> values.put(column, value));
            }
            reader.accept(new TableRow(line.number(), line.text(), values, line.fault()));
        });
    }

    private Header header(int line, String text, char separator) {
        List<String> fields = requireNonNullElse(Csv.split(text, separator), List.of());
        return new Header(
                line,
                separator,
                fields,
                fields.stream()
                        .flatMap(field -> columns.named(field).stream())
                        .distinct()
                        .count());
    }

    private void readJson(List<String> lines, Consumer<TableRow> reader) {
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (!TextChecks.isEmpty(line)) {
                reader.accept(parsed(i + 1, line));
            }
        }
    }

    private TableRow parsed(int number, String line) {
        JsonNode object;
        try {
            object = JsonFiles.row(line.stripTrailing().replaceFirst(",$", ""));
        } catch (Refusal e) {
            return new TableRow(
                    number, line, Map.of(), String.valueOf(e.getMessage()).replace("(at line 1, ", "(at "));
        }
        return row(number, line, object);
    }

    private TableRow row(int line, String text, JsonNode object) {
        var values = new HashMap<String, String>();
        String fault = object.isObject() ? null : "expected a JSON object";
        for (var member : object.properties()) {
            String column = column(member.getKey()).orElse(null);
            JsonNode value = member.getValue();
            if (column != null && value.isContainerNode() && !column.equals("scope")) {
                fault = column + ": expected a string";
            } else if (column != null && values.put(column, flat(value).strip()) != null) {
                fault = column + ": given twice";
            }
        }
        return new TableRow(line, text, values, fault);
    }

    /** A scope may be a list of qualifiers, or an object of them. */
    private static String flat(JsonNode value) {
        if (value.isObject()) {
            return value.propertyStream()
                    .map(member -> member.getKey() + "=" + flat(member.getValue()))
                    .collect(joining(";"));
        }
        if (value.isArray()) {
            return value.valueStream().map(Table::flat).collect(joining(";"));
        }
        if (value.isFloatingPointNumber() && Double.isNaN(value.doubleValue())) {
            return ""; // How a data frame writes an empty cell.
        }
        return value.isFloatingPointNumber() && Double.isFinite(value.doubleValue())
                ? value.decimalValue().stripTrailingZeros().toPlainString()
                : value.asText("");
    }

    private Optional<String> column(String heading) {
        Optional<String> column = headings.computeIfAbsent(heading, columns::named);
        place.check(headings.size(), Limits.TABLE_COLUMNS, "columns");
        return column;
    }

    /** Once the rows have been read, because JSON has no header. */
    public void checkHeadings(List<String> needed) {
        if (!headings.isEmpty()) {
            require(needed, place);
        }
        if (unknown().findAny().isPresent()) {
            notices.accept(place.name() + ": columns ignored: "
                    + unknown().limit(HEADER_LINES).map(Printable::quote).collect(joining(", ")));
        }
    }

    private void require(List<String> needed, InputPlace at) {
        Set<String> present =
                headings.values().stream().flatMap(Optional::stream).collect(toSet());
        List<String> missing =
                needed.stream().filter(column -> !present.contains(column)).toList();
        if (!missing.isEmpty()) {
            throw at.refuse("missing column \"%s\"; the columns here are %s"
                    .formatted(
                            String.join("\", \"", missing),
                            headings.keySet().stream()
                                    .limit(HEADER_LINES)
                                    .map(Printable::quote)
                                    .collect(joining(", "))));
        }
        unknown()
                .limit(Limits.HEADINGS)
                .forEach(heading -> columns.misspeltAs(heading, present).ifPresent(column -> {
                    throw at.refuse("unknown column %s; did you mean \"%s\"? If not, rename it"
                            .formatted(Printable.quote(heading), column));
                }));
    }

    public Stream<String> unknown() {
        return headings.entrySet().stream()
                .filter(heading ->
                        heading.getValue().isEmpty() && !heading.getKey().isEmpty())
                .map(Map.Entry::getKey);
    }
}
