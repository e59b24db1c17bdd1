package dev.sillok.evaluation;

import java.util.List;

/**
 * An answer as it was marked. One with no span is clean.
 *
 * @param group answers that share their contexts, and so are drawn together
 */
public record GoldAnswer(String id, String group, List<Marked> spans) {
    /** Code points {@code [start, end)} of the answer. */
    public record Marked(int start, int end) {}
}
