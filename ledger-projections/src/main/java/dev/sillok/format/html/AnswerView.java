package dev.sillok.format.html;

import dev.sillok.format.wording.Phrases;
import dev.sillok.gates.AnswerResult;
import dev.sillok.gates.AnswersReport;
import dev.sillok.report.AnswerRows;
import dev.sillok.report.ManuscriptResult;
import java.util.ArrayList;
import java.util.List;

/**
 * An answer, with its claims marked in its words.
 *
 * @param number counted from 1. Anchors are made of it, and never of the user's id.
 */
record AnswerView(int number, AnswerResult result, List<ClaimView> claims) {
    /** @param claims all of the run's, which follow one another row by row */
    static List<AnswerView> all(AnswersReport report, List<ClaimView> claims) {
        var all = new ArrayList<AnswerView>();
        int first = 0;
        for (AnswerResult answer : report.answers()) {
            all.add(new AnswerView(
                    all.size() + 1,
                    answer,
                    claims.subList(first, first + answer.claims().size())));
            first += answer.claims().size();
        }
        return all;
    }

    Prose prose() {
        AnswerRows.Row row = result.row();
        return Prose.of(
                new ManuscriptResult(
                        row.id(),
                        row.answer(),
                        row.answer().codePointCount(0, row.answer().length()),
                        row.skipped()),
                claims);
    }

    /** The class that colours it. */
    String kind() {
        return kind(result.outcome());
    }

    static String kind(AnswerResult.Outcome outcome) {
        return switch (outcome) {
            case PASSED -> "supported";
            case FAILED, EMPTY -> "contradicted";
            case ABSTAINED -> "unresolved";
            case NOT_CHECKED -> "unchecked";
            case REJECTED -> "error";
        };
    }

    /** What its marked claims do not show. */
    List<String> notes() {
        return result.failures().isEmpty()
                ? result.reasons()
                : result.failures().stream()
                        .filter(failure -> !failure.isClaim())
                        .map(failure -> Phrases.title(failure.rule()) + ": "
                                + result.row().naming(failure.text()))
                        .toList();
    }
}
