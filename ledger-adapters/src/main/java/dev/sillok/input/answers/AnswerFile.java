package dev.sillok.input.answers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.collect.Maps;
import dev.sillok.input.answers.AnswerColumns.Part;
import dev.sillok.input.files.FileNames;
import dev.sillok.input.files.InputFile;
import dev.sillok.input.files.Limits;
import dev.sillok.input.json.Field;
import dev.sillok.input.json.JsonFiles;
import dev.sillok.input.values.TextChecks;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import dev.sillok.run.AnswerRow;
import dev.sillok.run.AnswerSet;
import dev.sillok.run.Source;
import dev.sillok.text.documents.Decoding;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a set of answers from JSON Lines, JSON, CSV or XLSX. A row that cannot be read is kept, with the reason. */
public final class AnswerFile {
    private static final Pattern JSON = Pattern.compile("\\s*+(?:\\{|\\[\\s*+[{\\]])");

    private final Map<Part, Headings.Column> columns;

    private AnswerFile(Map<Part, Headings.Column> columns) {
        this.columns = columns;
    }

    /**
     * @param stdin read if the path is {@code -}, and left open
     * @throws Refusal if the file cannot be read, or a column is missing or ambiguous
     */
    public static AnswerSet read(Path path, AnswerColumns wanted, InputStream stdin, Consumer<String> notices) {
        InputFile file = InputFile.of(path, stdin);
        return read(file, path.equals(InputFile.STDIN) ? file.place().name() : FileNames.shown(path), wanted, notices);
    }

    public static AnswerSet read(InputFile file, AnswerColumns wanted, Consumer<String> notices) {
        return read(file, file.place().name(), wanted, notices);
    }

    private static AnswerSet read(InputFile file, String name, AnswerColumns wanted, Consumer<String> notices) {
        List<FileRow> rows = rows(file, wanted);
        if (rows.isEmpty()) {
            throw file.place().refuse("there is no row to check");
        }
        if (rows.stream().allMatch(row -> row.fault() != null && row.cells().isEmpty())) {
            throw file.place()
                    .line(rows.get(0).line())
                    .refuse(requireNonNull(rows.get(0).fault()));
        }
        var reader = new AnswerFile(Headings.find(rows, wanted, file.place()));
        if (!reader.columns.containsKey(Part.QUESTION)) {
            notices.accept(file.place().name()
                    + " has no column of questions, which a bare \"Yes\" needs; --question-column names one");
        }
        return new AnswerSet(
                name,
                Stream.of(Part.values()).map(reader::heading).toList(),
                rows.stream().map(reader::row).toList());
    }

    /** As a file would have it in an object with {@code text} and {@code metadata}. */
    public static Source context(String text, Map<String, ?> metadata) {
        ObjectNode context = JsonFiles.JSON.createObjectNode().put("text", text);
        context.putObject("metadata")
                .setAll(Maps.transformValues(
                        Maps.filterValues(metadata, String.class::isInstance),
                        value -> TextNode.valueOf((String) value)));
        return Cells.context(context);
    }

    private static List<FileRow> rows(InputFile file, AnswerColumns wanted) {
        byte[] bytes = file.bytes(Limits.TOTAL_SIZE);
        if (new String(bytes, 0, Math.min(4, bytes.length), ISO_8859_1).matches("PK\3\4|\u00D0\u00CF\u0011\u00E0")) {
            return TableRows.ofWorkbook(bytes, wanted, file.place());
        }
        String text = Decoding.text(bytes).replaceFirst("^\uFEFF", "");
        if (TextChecks.isEmpty(text)
                || Decoding.isBinary(
                        text.substring(0, Math.min(text.length(), 100)).split("\n", 2)[0])) {
            throw file.place()
                    .refuse(TextChecks.isEmpty(text) ? "the file is empty" : "expected JSON Lines, JSON, CSV or XLSX");
        }
        return file.format().isJson() || JSON.matcher(text).lookingAt()
                ? JsonRows.read(text, wanted, file)
                : TableRows.ofCsv(text, wanted, file.place());
    }

    private String heading(Part part) {
        return Optional.ofNullable(columns.get(part)).map(Headings.Column::name).orElse(Words.of(part));
    }

    private AnswerRow row(FileRow row) {
        var faults = new ArrayList<String>();
        Optional.ofNullable(row.fault()).ifPresent(faults::add);
        boolean joined = Field.plain(heading(Part.ANSWER)).equals("actualoutput")
                || Field.plain(heading(Part.CONTEXTS)).equals("retrievalcontext");
        String id = read(row, Part.ID, Cells::id, faults).orElse("");
        String question = read(row, Part.QUESTION, Cells::text, faults).orElse("");
        String answer = read(row, Part.ANSWER, Cells::text, faults).orElse("");
        List<Source> contexts = read(row, Part.CONTEXTS, cell -> Cells.contexts(cell, joined), faults)
                .orElse(List.of());
        columns.values().forEach(column -> column.removeFrom(row.cells()));
        var others = new LinkedHashMap<String, JsonNode>();
        row.cells().forEachEntry(others::put);
        return new AnswerRow(
                id.isEmpty() ? null : id,
                question,
                contexts,
                answer,
                others,
                row.line(),
                faults.isEmpty() ? null : faults.get(0));
    }

    private <T> Optional<T> read(FileRow row, Part part, Function<JsonNode, T> reader, List<String> faults) {
        JsonNode cell = Optional.ofNullable(columns.get(part))
                .map(column -> column.in(row.cells()))
                .orElse(MissingNode.getInstance());
        if (cell.isMissingNode() && part.isRequired()) {
            faults.add(heading(part) + ": missing");
            return Optional.empty();
        }
        try {
            return Optional.of(reader.apply(cell));
        } catch (Refusal e) {
            faults.add(heading(part) + ": " + e.getMessage());
            return Optional.empty();
        }
    }
}
