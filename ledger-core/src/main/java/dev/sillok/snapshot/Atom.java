package dev.sillok.snapshot;

import java.util.List;

/**
 * The smallest piece of a source that is cited: a sentence, a heading or a table row, at code points {@code [start,
 * end)}.
 *
 * @param context the other atoms of the same source, by index, that it is to be read with: its headings, lead-in,
 *     speaker, its table's caption, header and scale, and the sentence that it points back to
 * @param denied whether the source holds these words without asserting them, as under "False claims" or by an empty box
 */
public record Atom(int start, int end, List<Integer> context, Role role, boolean denied) {
    public enum Role {
        SENTENCE,
        ITEM,
        HEADING,
        /** One of several headings that each name a time. */
        PERIOD,
        /** The name that opens a turn in a transcript. */
        SPEAKER,
        HEADER,
        ROW;

        public boolean isHeading() {
            return this == HEADING || this == PERIOD;
        }
    }

    /** A sentence that the source asserts. */
    public Atom(int start, int end, List<Integer> context) {
        this(start, end, context, Role.SENTENCE, false);
    }
}
