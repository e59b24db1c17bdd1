package dev.sillok.text.documents;

import java.util.List;

/** Takes blocks down as Markdown: a source's into a {@link Draft}, and a report's into a {@link WholePage}. */
interface BlockWriter {
    /** @param marker such as {@code "# "} or {@code "2. "} */
    void paragraph(String marker, List<Run> runs);

    /** Markdown's pipe rows, of which the first is the header. */
    void table(List<List<List<Run>>> rows);
}
