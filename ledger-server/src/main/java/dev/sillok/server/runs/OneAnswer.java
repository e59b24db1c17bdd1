package dev.sillok.server.runs;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sillok.gates.AnswerResult;
import dev.sillok.gates.AnswersReport;
import dev.sillok.ledger.Words;
import dev.sillok.report.output.JsonOutput;
import dev.sillok.server.request.Fields;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How the check of one answer stands when its caller's wait ends.
 *
 * @param report none until the run has issued it
 */
public record OneAnswer(RunStatus status, @Nullable AnswersReport report) {
    /** It always has {@code passed}, which is false until the answer has been checked. */
    public ObjectNode json(Function<AnswerResult, Object> shown) {
        ObjectNode reply = Fields.JSON
                .createObjectNode()
                .put("run", status.summary().run())
                .put("state", Words.of(status.state()))
                .put("passed", false);
        if (report == null) {
            return reply.put("error", status.error());
        }
        reply.setAll((ObjectNode) JsonOutput.tree(shown.apply(report.answers().get(0))));
        return reply.put("note", report.report().skippedReasoning().orElse(null));
    }
}
