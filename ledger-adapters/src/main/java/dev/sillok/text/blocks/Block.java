package dev.sillok.text.blocks;

import org.jspecify.annotations.Nullable;

/**
 * A paragraph, list item, table row or other piece of a text's layout.
 *
 * @param text on one line and as long as the original, so that offsets hold: breaks and quote marks are spaces
 * @param depth how many lists and block quotes it is in
 * @param level of a heading, from 1, and 0 for any other block
 * @param number as written before a list item
 * @param listed whether it stands under a title such as "References"
 */
public record Block(
        Kind kind,
        int start,
        String text,
        int depth,
        int level,
        @Nullable String number,
        boolean listed) {
    public enum Kind {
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

    public int end() {
        return start + text.length();
    }

    public boolean isProse() {
        return kind == Kind.PARAGRAPH || kind == Kind.ITEM;
    }

    public Block as(Kind other) {
        return new Block(other, start, text, depth, level, number, listed);
    }

    public Block asListed() {
        return new Block(kind, start, text, depth, level, number, true);
    }

    public Block part(int from, int to) {
        return new Block(kind, start + from, text.substring(from, to), depth, level, number, listed);
    }
}
