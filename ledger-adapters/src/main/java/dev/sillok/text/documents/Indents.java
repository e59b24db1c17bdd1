package dev.sillok.text.documents;

/** Indents a page's blocks under the list items that were written before them, so that none is taken for code. */
final class Indents {
    private static final int DEEPEST = 8;

    private int open;

    /** The spaces before the next block's marker. */
    String next(PageBlock block) {
        boolean nests = !block.isHeading() && block.table() == null;
        int indent = nests ? Math.min(open, Math.max(0, block.depth() - (block.isItem() ? 1 : 0))) : 0;
        open = Math.min(DEEPEST, block.isItem() ? indent + 1 : indent);
        return "    ".repeat(indent);
    }
}
