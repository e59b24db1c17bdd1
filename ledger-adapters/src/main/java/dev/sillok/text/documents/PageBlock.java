package dev.sillok.text.documents;

import java.util.List;
import java.util.function.Consumer;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * A paragraph, heading, list item or table of a web page.
 *
 * @param owner the innermost element that holds all of it
 * @param depth how many lists it is in
 * @param size how much it says, in Latin letters or their worth. It is 0 if it has only gaps and links without words.
 * @param inward how much of that is in links to its own site
 * @param outward how much is in links to other sites
 */
record PageBlock(
        Element owner,
        String marker,
        int depth,
        List<Run> runs,
        String text,
        int size,
        int inward,
        int outward,
        List<Element> times,
        @Nullable Consumer<BlockWriter> table) {
    boolean isHeading() {
        return marker.startsWith("#");
    }

    /** Of a heading. */
    int level() {
        return marker.length() - 1;
    }

    boolean isItem() {
        return !marker.isEmpty() && !isHeading();
    }

    boolean isMostlyLinks() {
        return (inward + outward) * 2 > size && size - inward - outward < 80;
    }

    boolean isWithin(Element container) {
        Element element = owner;
        while (element != null && !element.equals(container)) {
            element = element.parent();
        }
        return element != null;
    }

    /** The same block, to be written with other words. */
    PageBlock with(String otherMarker, List<Run> otherRuns) {
        return new PageBlock(owner, otherMarker, depth, otherRuns, text, size, inward, outward, times, table);
    }

    void write(String before, BlockWriter writer) {
        if (table == null) {
            writer.paragraph(before, runs);
        } else {
            table.accept(writer);
        }
    }
}
