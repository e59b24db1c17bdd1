package dev.sillok.run;

import dev.sillok.ledger.Refusal;
import java.util.List;

/**
 * Answers to check, each against its own contexts.
 *
 * @param name its path, as the user gave it
 * @param headings what it calls its columns of ids, questions, contexts and answers, in that order
 */
public record AnswerSet(String name, List<String> headings, List<AnswerRow> rows) {
    public static final int MAX_ROWS = 25_000;
    public static final List<String> HEADINGS = List.of("id", "question", "contexts", "answer");

    /** @throws Refusal if it has no rows, or too many */
    public AnswerSet {
        headings = List.copyOf(headings);
        rows = List.copyOf(rows);
        if (headings.size() != HEADINGS.size()) {
            throw new IllegalArgumentException("expected a heading for each of " + HEADINGS);
        }
        if (rows.isEmpty() || rows.size() > MAX_ROWS) {
            throw new Refusal(
                    name + (rows.isEmpty() ? ": there is no row to check" : ": over the limit of 25,000 rows"));
        }
    }

    public AnswerSet(List<AnswerRow> rows) {
        this("answers", HEADINGS, rows);
    }
}
