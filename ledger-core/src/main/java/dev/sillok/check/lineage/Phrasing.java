package dev.sillok.check.lineage;

import java.util.Arrays;
import java.util.BitSet;

/** A text as its overlapping phrases of three words, with the furniture of a web page told from the rest. */
final class Phrasing {
    private static final int PHRASE = 3 * Letters.WORD;
    /** Any run of this many phrases, which is twelve words, gives a fingerprint. A short text gives more. */
    private static final int WINDOW = 10;

    private static final int PHRASES_TO_A_STEP = 32;
    private static final Cues FURNITURE = new Cues("""
            cookie cookies copyright subscribe subscribing subscription unsubscribe newsletter newsletters javascript
            browser click clicking advertisement advertising disclaimer inbox login reserved redistributed republished
            reprinted reproduced privacy sponsored affiliate paywall
            suscríbete suscripción boletín reservados publicidad clic abonnez abonnement réservés publicité cliquez
            abone çerez tıklayın abonnieren vorbehalten datenschutz""");

    final Tokens tokens;
    /** The hash of the phrase that starts at each word, for as long as there are words enough. */
    private final int[] phrases;

    private final BitSet furniture = new BitSet();

    Phrasing(Tokens tokens) {
        this.tokens = tokens;
        int[] hashes = new int[tokens.count()];
        int count = 0;
        for (int end; (end = end(count)) <= tokens.count(); count++) {
            long hash = 0;
            for (int word = count; word < end; word++) {
                hash = (hash + tokens.hash(word)) * 0x9E3779B97F4A7C15L;
            }
            hashes[count] = (int) (hash >>> 32);
        }
        phrases = Arrays.copyOf(hashes, count);
        markFurniture();
    }

    int count() {
        return phrases.length;
    }

    int phrase(int word) {
        return phrases[word];
    }

    /** The word after the phrase that starts here; past the last word if there is no such phrase. */
    int end(int word) {
        if (tokens.isSpaced()) {
            return word + PHRASE / Letters.WORD;
        }
        int end = word;
        for (int weight = 0; weight < PHRASE; end++) {
            weight += end < tokens.count() ? tokens.weight(end) : PHRASE;
        }
        return end;
    }

    /** Whether the word is a URL, or in a sentence about the site and not about the story. */
    boolean isFurniture(int word) {
        return furniture.get(word);
    }

    /** The least phrase of each window (winnowing), which does not depend on where a passage stands in a page. */
    int[] fingerprints() {
        int window = Math.max(1, Math.min(WINDOW, count() / PHRASES_TO_A_STEP));
        int[] chosen = new int[count()];
        int found = 0;
        for (int first = 0, least = -1; first + window <= count(); first++) {
            int last = first + window - 1;
            if (least < first || phrases[last] < phrases[least]) {
                least = leastOf(first, last);
                if (!isFurniture(least)) {
                    chosen[found++] = phrases[least];
                }
            }
        }
        return Arrays.copyOf(chosen, found);
    }

    /** The words of this text that stand in a phrase which the other has too. */
    BitSet sharedWith(Phrasing other) {
        Postings theirs = new Postings(other.count());
        for (int phrase : other.phrases) {
            theirs.add(phrase, 0);
        }
        BitSet shared = new BitSet();
        int[] holder = new int[1];
        for (int word = 0; word < count(); word++) {
            if (theirs.find(phrases[word], holder) > 0) {
                shared.set(word, end(word));
            }
        }
        return shared;
    }

    private int leastOf(int first, int last) {
        int least = first;
        for (int word = first + 1; word <= last; word++) {
            least = phrases[word] < phrases[least] ? word : least;
        }
        return least;
    }

    private void markFurniture() {
        for (int word = 0; word < tokens.count(); word++) {
            if (FURNITURE.has(tokens, word)) {
                int first = Math.max(tokens.opener(word), word - Tokens.SENTENCE_WORDS);
                furniture.set(first, tokens.closer(word) + 1);
            }
        }
        // A brief about a newsletter is still a story.
        if (furniture.cardinality() == tokens.count()) {
            furniture.clear();
        }
        tokens.urls().forEach(furniture::set);
    }
}
