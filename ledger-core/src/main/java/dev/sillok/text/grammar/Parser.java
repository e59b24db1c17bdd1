package dev.sillok.text.grammar;

import java.util.Arrays;
import java.util.List;

/**
 * Finds each word's head by the arc-hybrid transitions (Kuhlmann, Gómez-Rodríguez and Satta, 2011), in time that is
 * linear in the sentence. The head of the root is the place after the last word.
 */
@SuppressWarnings("EnumOrdinal") // The weights know a class by its ordinal.
final class Parser {
    /** Puts the next word on the stack. */
    static final int SHIFT = 0;

    /** Takes the top of the stack off, as a dependent of the next word. */
    static final int LEFT = 1;

    /** Takes the top of the stack off, as a dependent of the word under it. */
    static final int RIGHT = 2;

    static final int MOVES = 3;
    static final List<Relation> RELATIONS = List.of(Relation.values());

    final int[] heads;
    final int[] stack;
    int depth;
    int next;

    private final List<Token> tokens;
    private final int[] tags;

    /** The outermost dependents so far, and a hash of the tags of all those on that side. */
    private final int[] leftmost;

    private final int[] rightmost;
    private final long[] lefts;
    private final long[] rights;

    private static final class Model {
        static final Weights ARCS = new Weights("arcs", MOVES);
        static final Weights LABELS = new Weights("relations", RELATIONS.size());
    }

    Parser(List<Token> tokens, int[] tags) {
        this.tokens = tokens;
        this.tags = tags;
        this.heads = new int[tags.length];
        this.stack = new int[tags.length];
        this.leftmost = new int[tags.length];
        this.rightmost = new int[tags.length];
        this.lefts = new long[tags.length];
        this.rights = new long[tags.length];
        Arrays.fill(leftmost, -1);
        Arrays.fill(rightmost, -1);
    }

    static Parser parse(List<Token> tokens, int[] tags) {
        var parser = new Parser(tokens, tags);
        while (!parser.isDone()) {
            parser.make(Model.ARCS.choose(parser.features(), parser::allows));
        }
        return parser;
    }

    Relation relation(int word) {
        return heads[word] == heads.length
                ? Relation.ROOT
                : RELATIONS.get(Model.LABELS.choose(arc(word), label -> label != Relation.ROOT.ordinal()));
    }

    boolean isDone() {
        return depth == 0 && next == heads.length;
    }

    boolean allows(int move) {
        return switch (move) {
            case SHIFT -> next < heads.length;
            case LEFT -> depth == 1 || (depth > 1 && next < heads.length);
            default -> depth > 1;
        };
    }

    void make(int move) {
        if (move == SHIFT) {
            stack[depth++] = next++;
        } else {
            depth--;
            attach(stack[depth], move == LEFT ? next : stack[depth - 1]);
        }
    }

    void attach(int word, int head) {
        heads[word] = head;
        if (head < word) {
            rightmost[head] = word;
            rights[head] |= 1L << tags[word];
        } else if (head < heads.length) {
            leftmost[head] = leftmost[head] < 0 ? word : Math.min(word, leftmost[head]);
            lefts[head] |= 1L << tags[word];
        }
    }

    Features features() {
        int top = stacked(0);
        int under = stacked(1);
        var features = new Features();
        for (int word : new int[] {top, under, next}) {
            features.with(word(word), tag(word))
                    .with(cluster(word), tag(word))
                    .with(tag(word), set(lefts, word))
                    .with(tag(word), set(rights, word))
                    .with(tag(word), word(child(leftmost, word)))
                    .with(tag(word), word(child(rightmost, word)));
        }
        pair(features, top, next);
        pair(features, under, top);
        return features.with(word(next + 1), tag(next))
                .with(word(next + 1), tag(next), tag(top))
                .with(word(next), cluster(next + 1))
                .with(word(stacked(2)), tag(under), tag(top))
                .with(tag(next), tag(next + 1), tag(next + 2))
                .with(tag(top), tag(next), tag(next + 1))
                .with(tag(top), tag(next), tag(next + 1), tag(next + 2))
                .with(tag(next), tag(next + 1), tag(next + 2), tag(next + 3))
                .with(tag(under), tag(top), tag(next))
                .with(tag(under), tag(top), word(next))
                .with(tag(under), word(top), tag(next))
                .with(word(under), tag(top), tag(next))
                .with(tag(under), tag(top), tag(next), tag(next + 1))
                .with(tag(stacked(2)), tag(under), tag(top), tag(next))
                .with(tag(stacked(3)), tag(stacked(2)), tag(under), tag(top))
                .with(Math.min(depth, 5), tag(top), tag(next), tag(depth == 0 ? -1 : stack[0]))
                .with(tag(top), tag(next), verbAhead(), set(rights, top))
                .with(tag(under), tag(top), tag(next), verbAhead())
                .with(cluster(top), word(next), cluster(next + 1))
                .with(cluster(under), word(top), cluster(child(rightmost, top)))
                .with(cluster(stacked(2)), word(under), word(next));
    }

    private void pair(Features features, int left, int right) {
        int distance = Math.min(right - left, right - left < 10 ? 5 : 6);
        features.with(word(left), word(right))
                .with(word(left), tag(right))
                .with(tag(left), word(right))
                .with(cluster(left), cluster(right))
                .with(cluster(left), word(right))
                .with(tag(left), tag(right), distance)
                .with(tag(left), tag(right), set(lefts, right))
                .with(tag(left), tag(right), tag(child(leftmost, left)))
                .with(tag(left), tag(right), tag(child(rightmost, left)))
                .with(tag(left), tag(right), tag(child(rightmost, right)))
                .with(tag(left), tag(right), tag(child(rightmost, left)), tag(child(leftmost, right)))
                .with(tag(left), tag(left + 1), tag(right - 1), tag(right));
    }

    /** The tag of the next verb with a tense, if one is near. */
    private int verbAhead() {
        for (int at = next + 1; at < Math.min(tags.length, next + 12); at++) {
            if (Tagger.TAGS.get(tags[at]).isFinite()) {
                return tags[at];
            }
        }
        return -1;
    }

    /** What tells the relation of a word to its head, once all the heads are known. */
    Features arc(int word) {
        int head = heads[word];
        int side = Features.flag(word < head);
        return new Features()
                .with(side, tag(word), tag(head))
                .with(side, word(word), tag(head))
                .with(side, tag(word), word(head))
                .with(side, cluster(word), tag(head))
                .with(side, tag(word), cluster(head))
                .with(side, tag(word), tag(head), Math.min(5, Math.abs(head - word)))
                .with(side, tag(word), tag(head), tag(word - 1))
                .with(side, tag(word), tag(word + 1))
                .with(side, tag(word), tag(head), set(rights, head) & conjunction())
                .with(side, tag(word), set(lefts, word))
                .with(side, tag(word), word(child(leftmost, word)))
                .with(side, tag(head), word(outermost(word) - 1))
                .with(side, tag(word), tag(head), tag(outermost(word) - 1))
                .with(side, tag(word), tag(head), set(rights, word) & conjunction());
    }

    private static int conjunction() {
        return 1 << Tag.CC.ordinal();
    }

    private int outermost(int word) {
        int first = word;
        for (int steps = 0; steps < 8 && leftmost[first] >= 0; steps++) {
            first = leftmost[first];
        }
        return first;
    }

    private int stacked(int fromTop) {
        return fromTop < depth ? stack[depth - 1 - fromTop] : -1;
    }

    private int word(int at) {
        return Token.at(tokens, at).word();
    }

    private int cluster(int at) {
        return Token.at(tokens, at).cluster();
    }

    private int tag(int at) {
        return Tagger.tag(tags, at);
    }

    private static int child(int[] children, int at) {
        return at < 0 || at >= children.length ? -1 : children[at];
    }

    private static int set(long[] sets, int at) {
        return at < 0 || at >= sets.length ? 0 : Long.hashCode(sets[at]);
    }
}
