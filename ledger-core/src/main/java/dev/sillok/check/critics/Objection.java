package dev.sillok.check.critics;

import dev.sillok.check.critics.ComparedTexts.Line;
import org.jspecify.annotations.Nullable;

/**
 * What a critic holds against a statement, or against the judge's answer on it.
 *
 * @param contradicts whether the passage says otherwise; if not, it only fails to settle the statement
 * @param claimed the words of the statement at issue
 * @param found the index of the passage's sentence that shows it, or null if the passage merely lacks those words
 */
public record Objection(
        String critic,
        boolean contradicts,
        String claimed,
        @Nullable Integer found) {
    static Objection contradiction(String critic, String claimed, Line line) {
        return new Objection(critic, true, claimed, line.index());
    }

    static Objection besideThePoint(String critic, String claimed, Line line) {
        return new Objection(critic, false, claimed, line.index());
    }

    static Objection omission(String critic, String claimed) {
        return new Objection(critic, false, claimed, null);
    }
}
