package dev.sillok.server.runs;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sillok.Answers;
import dev.sillok.gates.Policy;
import dev.sillok.input.answers.AnswerColumns;
import dev.sillok.input.answers.AnswerFile;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import dev.sillok.record.AnswerGate;
import dev.sillok.run.AnswerSet;
import dev.sillok.run.Submission;
import dev.sillok.server.request.Fields;
import dev.sillok.server.request.Problem;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads one answer, or a set of them, from the fields of a request, as {@code sillok answers} reads a file. */
final class AnswerUpload {
    private final Upload upload;
    private final Fields fields;
    private final Answers answers;
    private final Consumer<String> notices;

    AnswerUpload(Fields fields, Answers answers, Consumer<String> notices) {
        this.upload = new Upload(fields, notices);
        this.fields = fields;
        this.answers = answers;
        this.notices = notices;
    }

    /** From {@code fail_on}, {@code min_passed} and {@code abstentions}, with the usual gate's for any that is not given. */
    static AnswerGate gate(Fields fields, AnswerGate usual) {
        List<String> failOn = fields.words("fail_on", Policy::word);
        return new AnswerGate(
                failOn.isEmpty() ? usual.failOn() : failOn,
                fields.share("min_passed").orElse(usual.minPassed()),
                fields.value("abstentions", word -> Words.parse(AnswerGate.Abstentions.class, word))
                        .orElse(usual.abstentions()));
    }

    Submission set() {
        var columns = new AnswerColumns(
                name("id_column"),
                name("question_column"),
                name("contexts_column"),
                name("answer_column"),
                name("sheet"));
        return upload.read("answers", files -> {
            Path file = files.file("answers");
            if (file == null) {
                throw new Problem(400, "answers", "it is required");
            }
            return read(file, columns);
        });
    }

    /** What would be a rejected row in a set is refused, as there is no other row to go on with. */
    Submission one() {
        ObjectNode row = Fields.JSON.createObjectNode();
        fields.text("id").ifPresent(id -> row.put("id", id));
        row.put("question", fields.text("question").orElse(""));
        row.put("answer", fields.text("answer").orElseThrow(() -> new Problem(400, "answer", "it is required")));
        if (!fields.has("contexts")) {
            throw new Problem(400, "contexts", "it is required; send [] if nothing was retrieved");
        }
        row.putArray("contexts").addAll(fields.nodes("contexts"));

        Submission submission =
                upload.read("contexts", files -> read(files.saveRows("answer", List.of(row)), AnswerColumns.USUAL));
        String fault =
                requireNonNull(submission.answers()).rows().get(0).given().rejected();
        if (fault != null) {
            String field = AnswerSet.HEADINGS.stream()
                    .filter(heading -> fault.startsWith(heading + ": "))
                    .findFirst()
                    .orElse("contexts");
            throw new Problem(422, field, fault.replaceFirst("^" + field + ": ", ""));
        }
        return submission;
    }

    private Submission read(Path file, AnswerColumns columns) {
        AnswerGate gate = gate(fields, AnswerGate.DEFAULT);
        AnswerSet set;
        try {
            set = AnswerFile.read(
                    file, columns, InputStream.nullInputStream(), note -> notices.accept(withFields(note)));
        } catch (Refusal e) {
            throw new Refusal(withFields(String.valueOf(e.getMessage())), e);
        }
        return answers.submission(set, gate, upload.budget());
    }

    /** The reader names the command line's options. */
    private static String withFields(String message) {
        return message.replaceAll("--(\\w+)-column", "$1_column").replace("--sheet", "sheet");
    }

    private @Nullable String name(String field) {
        return fields.text(field).orElse(null);
    }
}
