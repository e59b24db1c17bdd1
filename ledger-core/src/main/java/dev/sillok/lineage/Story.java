package dev.sillok.lineage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What a text is about, as its most used words. It decides which text a name refers to, and is no lineage by itself. */
final class Story {
    private static final int KEYWORDS = 32;
    private static final int LEADING = 6;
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

    Story(Tokens tokens) {
Mentions mentions = Mentions.in(tokens, key -> false);
        // Each word as its stem and place; sorting brings a stem's uses together with the first in front.
        long[] uses = new long[tokens.count()];
        int count = 0;
        for (int word = 0; word < tokens.count(); word++) {
            if (isTelling(tokens, word) && !mentions.isCredit(word)) {
                uses[count++] = (long) stem(tokens, word) << 32 | word;
            }
        }
        Arrays.sort(uses, 0, count);
        int stems = 0;
        for (int first = 0, next = 0; first < count; first = next) {
            while (next < count && uses[next] >> 32 == uses[first] >> 32) {
                next++;
            }
            uses[stems++] = (long) (first - next) << 32 | (uses[first] & 0xFFFFFFFFL);
        }
        Arrays.sort(uses, 0, stems);
        keywords = new int[Math.min(stems, KEYWORDS)];
        Arrays.setAll(keywords, rank -> stem(tokens, (int) uses[rank]));
        leading = Arrays.copyOf(keywords, Math.min(LEADING, keywords.length));
        Arrays.sort(keywords);
    }

    /** Hashes to file it under: each leading word, and each pair of the first few, which stay rare in a large archive. */
    List<Integer> headings() {
        List<Integer> headings = new ArrayList<>();
        for (int rank = 0; rank < leading.length; rank++) {
            headings.add(leading[rank]);
            for (int above = 0; above < rank && rank < LEADING - 2; above++) {
                headings.add(leading[rank] + leading[above]);
            }
        }
        return headings;
    }

    /** Enough for this to be the text that the other names. */
boolean mayBe(Story other) { return likeness(other) >= NEAR; }

/** Enough to join two texts that do not name each other. */
boolean isSameAs(Story other) { return likeness(other) >= SAME; }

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

    /** Whether a word says something of the subject. Short ones seldom do, in any language. */
    static boolean isTelling(Tokens tokens, int word) {
        int first = tokens.text.codePointAt(tokens.start(word));
        boolean dense = first >= 0xE00 || tokens.isFigure(word);
        return (dense
                        || tokens.end(word) - tokens.start(word) >= 4
                        || (tokens.isCapital(word) && tokens.opener(word) != word))
                && !tokens.isUrl(word) && !EMPTY.has(tokens, word);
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
