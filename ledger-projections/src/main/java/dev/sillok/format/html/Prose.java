package dev.sillok.format.html;

import dev.sillok.ledger.Content;
import dev.sillok.report.ManuscriptResult;
import java.util.List;

/**
 * A manuscript as a document. Only its structure and its words are kept, so none of its own markup reaches the page.
 *
 * @param elsewhere the claims that have no words of their own in it
 */
record Prose(List<Block> blocks, List<ClaimView> elsewhere) {
    /** What is nested deeper is laid flat. */
    static final int DEEPEST = 24;

    enum Kind {
        PARAGRAPH,
        HEADING,
        CODE,
        QUOTE,
        BULLETS,
        NUMBERS,
        ITEM,
        TABLE,
        ROW,
        HEAD_CELL,
        CELL,
        RULE
    }

    /** @param number a heading's level, or where a list starts counting */
    record Block(Kind kind, int number, List<Marks.Stretch> words, List<Block> children) {
        static Block leaf(Kind kind, int number, List<Marks.Stretch> words) {
            return new Block(kind, number, words, List.of());
        }

        static Block around(Kind kind, int number, List<Block> children) {
            return new Block(kind, number, List.of(), children);
        }
    }

    static Prose of(ManuscriptResult manuscript, List<ClaimView> claims) {
        if (manuscript.text().equals(Content.GONE)) {
            var words = new Marks.Run(0, Content.GONE, Marks.Style.PLAIN);
            return new Prose(
                    List.of(Block.leaf(
                            Kind.PARAGRAPH, 0, List.of(new Marks.Stretch(null, null, false, List.of(words))))),
                    claims);
        }
        var marks = new Marks(manuscript, claims);
        List<Block> blocks = new MarkdownProse(manuscript.text(), marks).blocks();
        return new Prose(
                blocks, claims.stream().filter(claim -> !marks.isPlaced(claim)).toList());
    }
}
