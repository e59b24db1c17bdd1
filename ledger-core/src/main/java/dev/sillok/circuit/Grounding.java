package dev.sillok.circuit;

import java.util.List;

/**
 * What a judge that was trained for grounding adds to an answer.
 *
 * @param doubt how likely a careful reader is to find the statement unbacked
 * @param unsupported the words that the passage does not back, in order
 */
public record Grounding(double doubt, List<Words> unsupported) {
    /** A stretch of the statement, in code points. */
    public record Words(int start, int end) {
        public String in(String statement) {
            return statement.substring(statement.offsetByCodePoints(0, start), statement.offsetByCodePoints(0, end));
        }
    }
}
