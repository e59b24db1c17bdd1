package dev.sillok.check.lineage;

import java.util.Arrays;
import java.util.stream.Stream;

/** A few words to watch for, so that patterns run only where one stands. */
final class Cues {
    private final int[] hashes;
    /** Marks the top bits of each hash, which turns most words away at once. */
    private final boolean[] likely = new boolean[1 << 12];

    Cues(String words) {
        hashes = Stream.of(words.split("\\s+"))
                .mapToInt(word -> word.codePoints().reduce(0, Letters::extend))
                .sorted()
                .toArray();
        for (int hash : hashes) {
            likely[hash >>> 20] = true;
        }
    }

    boolean has(Tokens tokens, int word) {
        return word >= 0 && word < tokens.count() && has(tokens.hash(word));
    }

    boolean has(int hash) {
        return likely[hash >>> 20] && Arrays.binarySearch(hashes, hash) >= 0;
    }
}
