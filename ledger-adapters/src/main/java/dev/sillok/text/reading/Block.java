package dev.sillok.text.reading;

import org.jspecify.annotations.Nullable;

/**
 * A paragraph, list item, table row or other piece of a report's layout.
 *
 * @param text on one line and as long as the original, so that offsets hold: breaks and quote marks are spaces
 * @param depth how many lists and block quotes it is in
 * @param number as written before a list item
 * @param listed whether it stands under a title such as "References"
 */
record Block(
        Kind kind,
        int start,
        String text,
        int depth,
        @Nullable String number,
        boolean listed) {
    enum Kind {
        PARAGRAPH,
        ITEM,
        HEADER,
        ROW,
        HEADING,
        CODE,
        FRONT_MATTER,
        HIDDEN,
        REFERENCE
    }

    int end() {
        return start + text.length();
    }

    boolean isProse() {
        return kind == Kind.PARAGRAPH || kind == Kind.ITEM;
    }

    Block as(Kind other) {
        return new Block(other, start, text, depth, number, listed);
    }

    Block part(int from, int to) {
        return new Block(kind, start + from, text.substring(from, to), depth, number, listed);
    }
}
