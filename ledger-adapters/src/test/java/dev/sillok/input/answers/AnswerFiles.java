package dev.sillok.input.answers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.run.AnswerRow;
import dev.sillok.run.Source;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;

/** Reads fictional sets from standard input, where no file name tells their format. */
final class AnswerFiles {
    private AnswerFiles() {}

    static List<AnswerRow> read(String text) {
        return read(text.getBytes(UTF_8), AnswerColumns.USUAL);
    }

    static List<AnswerRow> read(byte[] bytes, AnswerColumns columns) {
        return AnswerFile.read(Path.of("-"), columns, new ByteArrayInputStream(bytes), notice -> {})
                .rows();
    }

    static List<String> texts(AnswerRow row) {
        return row.contexts().stream().map(Source::text).toList();
    }

    /** Its question, contexts and answer; or else its line, and why it was rejected. */
    static String shown(AnswerRow row) {
        return row.rejected() != null
                ? row.line() + ": " + row.rejected()
                : row.question() + " " + texts(row) + " " + row.answer();
    }
}
