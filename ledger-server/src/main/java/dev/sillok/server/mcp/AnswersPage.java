package dev.sillok.server.mcp;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.sillok.gates.AnswerResult;
import dev.sillok.gates.AnswersReport;
import dev.sillok.server.request.Fields;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A few of a run's answers, with their words under {@code untrusted} as in a {@link FindingsPage}.
 *
 * @param passed whether the run is whole, and meets its gate
 * @param total how many answers there are to list
 */
record AnswersPage(
        String run,
        boolean passed,
        @Nullable String incomplete,
        @Nullable String skipped,
        AnswersReport.Summary summary,
        int total,
        List<Row> answers,
        @Nullable Integer nextCursor,
        String notice) {
    /** @param failures how many verdicts and findings fail it, of which the first are listed */
    record Row(
            int line,
            boolean passed,
            @Nullable Double score,
            AnswerResult.Outcome outcome,
            int failures,
            List<FindingsPage.Item> findings,
            Untrusted untrusted) {
        static Row of(AnswerResult answer, int findings) {
            String rejected = answer.row().rejected();
            return new Row(
                    answer.row().line(),
                    answer.passed(),
                    answer.score(),
                    answer.outcome(),
                    answer.failures().size(),
                    answer.failures().stream()
                            .limit(findings)
                            .map(failure -> FindingsPage.item(failure, answer.claims()))
                            .toList(),
                    new Untrusted(
                            FindingsPage.brief(answer.id()), rejected == null ? null : FindingsPage.brief(rejected)));
        }
    }

    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    record Untrusted(String id, @Nullable String rejected) {}

    static AnswersPage of(AnswersReport report, Fields fields) {
        int cursor = (int) fields.number("cursor", 0, Integer.MAX_VALUE, 0);
        int limit = (int) fields.number("limit", 1, 25, 10);
        boolean passed = fields.flag("include_passed");
        List<AnswerResult> all = report.answers().stream()
                .filter(answer -> passed || !answer.passed())
                .toList();
        return new AnswersPage(
                report.run(),
                report.passed(),
                report.shortfall().orElse(null),
                report.report().skippedReasoning().orElse(null),
                report.summary(),
                all.size(),
                all.stream()
                        .skip(cursor)
                        .limit(limit)
                        .map(answer -> Row.of(answer, FindingsPage.MOST))
                        .toList(),
                all.size() - cursor > limit ? cursor + limit : null,
                FindingsPage.NOTICE);
    }
}
