package dev.sillok.check.lineage;

import dev.sillok.snapshot.Span;
import dev.sillok.text.ContentWords;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;

/**
 * The wording that two texts share, when it is more than two writers would arrive at apart.
 *
 * @param share how much of the shorter text's own wording is in the other
 * @param inOne the longest shared passage, in each text
 */
record Likeness(double share, Span inOne, Span inOther) {
    /** Of the two texts on average, for one to be a reworking of the other. */
    private static final double ALIKE = 0.26;
    /** Of the shorter text, for it to be inside the longer. */
    private static final double CONTAINED = 0.5;
    /** A brief is mostly fact, and has few ways to be said. */
    private static final double OF_A_BRIEF = 0.7;

    private static final int ENOUGH_WORDS = 16;
    private static final int FEWEST_WORDS = 7;
    private static final int CHOSEN_WORDS = 8;
    private static final int QUOTED_WORDS = 40;

    /** A lead-in or a sign-off is shorter than this. */
    private static final int OWN_STORY_WORDS = 15;

    private static final int NOTICE_WORDS = 60;
    private static final int FOOTER_WORDS = 250;
    private static final double SAME_SUBJECT = 0.25;
    private static final double MUCH_FURNITURE = 0.2;

    static Optional<Likeness> of(Phrasing one, Phrasing other) {
        boolean oneIsShorter = one.count() <= other.count();
        Side shorter = oneIsShorter ? new Side(one, other) : new Side(other, one);
        double share = shorter.share();
        if (share < needed(shorter.words(shorter::isWording))) {
            return Optional.empty();
        }
        Side longer = oneIsShorter ? new Side(other, one) : new Side(one, other);
        if (!isCopy(shorter, longer) || isBoilerplate(shorter, longer)) {
            return Optional.empty();
        }
        return Optional.of(
                oneIsShorter
                        ? new Likeness(share, shorter.longestPassage(), longer.longestPassage())
                        : new Likeness(share, longer.longestPassage(), shorter.longestPassage()));
    }

    /** The least share of a text with so many words that can make it a copy. */
    static double needed(double words) {
        return Math.max(ALIKE, Math.min(OF_A_BRIEF, ENOUGH_WORDS / words));
    }

    private static boolean isCopy(Side shorter, Side longer) {
        if (shorter.isAllShared() && longer.isAllShared()) {
            return true;
        }
        double words = shorter.sharedWords();
        if (words < FEWEST_WORDS || (words < 2 * ENOUGH_WORDS && shorter.sharesOnlyFacts())) {
            return false;
        }
        double most = shorter.share();
        double least = longer.share();
        // A far longer text has many of any text's phrases by chance, but no long run of them.
        return least >= ALIKE / 2
                ? (most + least) / 2 >= ALIKE
                : most >= CONTAINED && shorter.words(shorter.longestRun()::get) >= FEWEST_WORDS;
    }

    /** Whether each text has a story of its own, on a subject foreign to the other, and shares only its frame. */
    private static boolean isBoilerplate(Side one, Side other) {
        BitSet mine = one.ownSentences();
        BitSet theirs = other.ownSentences();
        if (mine.isEmpty() || theirs.isEmpty()) {
            return false;
        }
        double shared = one.words(one.shared::get);
        boolean footer = one.isSharedToTheEnd() && other.isSharedToTheEnd() && shared < FOOTER_WORDS;
        boolean stories = Math.min(one.words(mine::get), other.words(theirs::get)) >= OWN_STORY_WORDS;
        boolean framed =
                1 - one.sharedWords() / shared >= MUCH_FURNITURE || (stories && (footer || shared < NOTICE_WORDS));
        return framed && Math.max(one.echo(mine, other), other.echo(theirs, one)) < SAME_SUBJECT;
    }

    /** One text, with the words that it shares marked. */
    private static final class Side {
        final BitSet shared;
        private final Phrasing text;
        private final Tokens tokens;
        /** In a headline or a table, nearly every word looks like a name or a figure. */
        private final boolean prose;

        Side(Phrasing text, Phrasing other) {
            this.text = text;
            tokens = text.tokens;
            shared = text.sharedWith(other);
            prose = words(this::isPlain) * 10 >= words(word -> !text.isFurniture(word));
        }

        /** Names and figures belong to the facts, and any report of them has them. */
        boolean isWording(int word) {
            return prose ? isPlain(word) : !text.isFurniture(word);
        }

        double share() {
            double all = words(this::isWording);
            return all == 0 ? 0 : words(word -> shared.get(word) && isWording(word)) / all;
        }

        double sharedWords() {
            return words(word -> shared.get(word) && !text.isFurniture(word));
        }

        boolean isAllShared() {
            return words(word -> !shared.get(word) && !text.isFurniture(word)) == 0;
        }

        /** Whether the words in common are names and figures, and the small words that any writer puts between them. */
        boolean sharesOnlyFacts() {
            IntPredicate chosen = word -> isWording(word) && !ContentWords.isFunctionWord(tokens.word(word));
            return words(chosen.and(shared::get)) < Math.min(CHOSEN_WORDS, words(chosen) * OF_A_BRIEF);
        }

        boolean isSharedToTheEnd() {
            return tokens.count() - shared.length() < FEWEST_WORDS;
        }

        double words(IntPredicate counts) {
            int weight = 0;
            for (int word = 0; word < tokens.count(); word++) {
                weight += counts.test(word) ? tokens.weight(word) : 0;
            }
            return (double) weight / Letters.WORD;
        }

        /** The words of the full sentences that are mostly unshared. */
        BitSet ownSentences() {
            BitSet own = new BitSet();
            for (int first = 0, end; first < tokens.count(); first = end) {
                end = tokens.closer(first) + 1;
                if (end - first >= 5
                        && tokens.isStopped(end - 1)
                        && !text.isFurniture(first)
                        && shared.get(first, end).cardinality() * 3 < end - first) {
                    own.set(first, end);
                }
            }
            return own;
        }

        /** The share of the distinctive words among these that the other text uses anywhere. */
        double echo(BitSet words, Side other) {
            Set<Integer> stems = stems(words::get);
            int all = stems.size();
            stems.retainAll(other.stems(word -> !other.text.isFurniture(word)));
            return stems.size() < 2 ? 0 : (double) stems.size() / all;
        }

        Span longestPassage() {
            BitSet run = longestRun();
            int first = run.nextSetBit(0);
            return tokens.span(tokens.start(first), tokens.end(Math.min(run.length(), first + QUOTED_WORDS) - 1));
        }

        BitSet longestRun() {
            int first = 0;
            int length = 0;
            for (int from = shared.nextSetBit(0), end; from >= 0; from = shared.nextSetBit(end)) {
                end = shared.nextClearBit(from);
                if (end - from > length) {
                    first = from;
                    length = end - from;
                }
            }
            BitSet run = new BitSet();
            run.set(first, first + length);
            return run;
        }

        private boolean isPlain(int word) {
            return !text.isFurniture(word) && !tokens.isCapital(word) && !tokens.isFigure(word);
        }

        private Set<Integer> stems(IntPredicate among) {
            Set<Integer> stems = new HashSet<>();
            for (int word = 0; word < tokens.count(); word++) {
                if (among.test(word) && Story.isDistinctive(tokens, word)) {
                    stems.add(Story.stem(tokens, word));
                }
            }
            return stems;
        }
    }
}
