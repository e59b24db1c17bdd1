package dev.sillok.text.documents;

import java.util.List;
import java.util.function.Consumer;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * A paragraph, heading, list item or table of a web page.
 *
 * @param owner the innermost element that holds all of it
 * @param size how much it says, in Latin letters or their worth
 * @param inward how much of that is in links to its own site
 * @param outward how much is in links to other sites
 */
record PageBlock(
        Element owner,
        String marker,
        List<Run> runs,
        String text,
        int size,
        int inward,
        int outward,
        List<Element> times,
        @Nullable Consumer<Draft> table) {
    boolean isHeading() {
        return marker.startsWith("#");
    }

    boolean isMostlyLinks() {
        return (inward + outward) * 2 > size && size - inward - outward < 80;
    }

    void write(Draft draft) {
        if (table == null) {
            draft.paragraph(marker, runs);
        } else {
            table.accept(draft);
        }
    }
}
