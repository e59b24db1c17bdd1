package dev.sillok.check.lineage;

import java.util.Arrays;

/** What a text is about, as its most used words. It decides which text a name refers to, and is no lineage by itself. */
final class Story {
    private static final int KEYWORDS = 32;
    private static final int LEADING = 6;
    private static final int PAIRED = 4;
    private static final int STEM_LETTERS = 5;
    private static final double NEAR = 0.3;
    private static final double SAME = 0.4;
    private static final Cues EMPTY = new Cues("""
            the a an and but for in on at by of to it he she they we i this that as if is was are not his her its
            about above according after again against also although among another around because been before being
            between both could does during each from have here however including into just last like made make many
            more most much only other over reported reports said says should since some source still such than their
            them then there these those though through told under until very were what when where which while will
            with would year years  your""");

    /** In order of their hashes. */
    private final int[] keywords;

    /** The most used first, and of those used equally, the earliest. */
    private final int[] leading;

    Story(Tokens tokens, Mentions mentions) {
        // An open-addressed count of the stems: each slot holds a stem's place in the order of first use, plus one.
        int[] slots = new int[4 * Integer.highestOneBit(tokens.count() + 1)];
        int[] stems = new int[tokens.count()];
        int[] uses = new int[tokens.count()];
        int count = 0;
        for (int word = 0; word < tokens.count(); word++) {
            if (isDistinctive(tokens, word) && !mentions.isCredit(word)) {
                int stem = stem(tokens, word);
                int slot = (stem ^ (stem >>> 16)) & (slots.length - 1);
                while (slots[slot] != 0 && stems[slots[slot] - 1] != stem) {
                    slot = (slot + 1) & (slots.length - 1);
                }
                if (slots[slot] == 0) {
                    stems[count] = stem;
                    slots[slot] = ++count;
                }
                uses[slots[slot] - 1]++;
            }
        }
        keywords = mostUsed(stems, uses, count);
        leading = Arrays.copyOf(keywords, Math.min(LEADING, keywords.length));
        Arrays.sort(keywords);
    }

    /** Hashes to file it under: each leading word, and each pair of the first few, which stay rare in a large archive. */
    int[] headings() {
        int[] headings = Arrays.copyOf(leading, 2 * LEADING);
        int count = leading.length;
        for (int rank = 1; rank < Math.min(PAIRED, leading.length); rank++) {
            for (int above = 0; above < rank; above++) {
                headings[count++] = leading[rank] + leading[above];
            }
        }
        return Arrays.copyOf(headings, count);
    }

    /** Enough for this to be the text that the other names. */
    boolean mayBe(Story other) {
        return likeness(other) >= NEAR;
    }

    /** Enough to join two texts that do not name each other. */
    boolean isSameAs(Story other) {
        return likeness(other) >= SAME;
    }

    /** The share of the shorter list of keywords that is in both. One word in common is none. */
    double likeness(Story other) {
        int shared = 0;
        for (int mine = 0, theirs = 0; mine < keywords.length && theirs < other.keywords.length; ) {
            int order = Integer.compare(keywords[mine], other.keywords[theirs]);
            shared += order == 0 ? 1 : 0;
            mine += order <= 0 ? 1 : 0;
            theirs += order >= 0 ? 1 : 0;
        }
        return shared < 2 ? 0 : (double) shared / Math.min(keywords.length, other.keywords.length);
    }

    private static int[] mostUsed(int[] stems, int[] uses, int count) {
        long[] ranked = new long[count];
        Arrays.setAll(ranked, place -> (long) -uses[place] << 32 | place);
        Arrays.sort(ranked);
        int[] most = new int[Math.min(count, KEYWORDS)];
        Arrays.setAll(most, rank -> stems[(int) ranked[rank]]);
        return most;
    }

    /** Whether a word says something of the subject. Short ones seldom do, in any language. */
    static boolean isDistinctive(Tokens tokens, int word) {
        int first = tokens.text.codePointAt(tokens.start(word));
        boolean dense = first >= 0xE00 || tokens.isFigure(word);
        return (dense
                        || tokens.end(word) - tokens.start(word) >= 4
                        || (tokens.isCapital(word) && tokens.opener(word) != word))
                && !tokens.isUrl(word)
                && !EMPTY.has(tokens, word);
    }

    /** A hash of its first letters, or of a pair of letters where there are no spaces. */
    static int stem(Tokens tokens, int word) {
        if (tokens.weight(word) < Letters.WORD && word + 1 < tokens.count()) {
            return 31 * tokens.hash(word) + tokens.hash(word + 1);
        }
        int hash = 0;
        for (int at = tokens.start(word); at < Math.min(tokens.end(word), tokens.start(word) + STEM_LETTERS); at++) {
            hash = Letters.extend(hash, tokens.text.charAt(at));
        }
        return hash;
    }
}
