package dev.sillok.text.reading;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A citation as it stands in a report.
 *
 * @param frame the words around it that only say who is cited, if they were taken off its sentence
 */
record Marker(
        int start,
        int end,
        List<Reference> references,
        @Nullable Frame frame) {
    /** @param opens whether it stands before what is claimed */
    record Frame(int start, int end, boolean opens) {}

    Marker(int start, int end, List<Reference> references) {
        this(start, end, references, null);
    }
}
