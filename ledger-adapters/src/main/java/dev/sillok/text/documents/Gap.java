package dev.sillok.text.documents;

import dev.sillok.snapshot.LeftOut;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.Node;

/** Stands in a page's tree where words were taken out. As a comment, it is no part of any element's text. */
final class Gap extends Comment {
    final LeftOut why;

    /** What stood here, which knows its place in the file. */
    final Node original;

    /** Whether the words took up room, so that a reader does not see their neighbours as one. */
    final boolean parts;

    Gap(LeftOut why, String words, Node original, boolean parts) {
        super(words);
        this.why = why;
        this.original = original;
        this.parts = parts;
    }
}
