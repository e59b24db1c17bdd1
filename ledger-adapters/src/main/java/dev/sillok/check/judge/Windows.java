package dev.sillok.check.judge;

import dev.sillok.circuit.Probabilities;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Fits a pair into the model's window without cutting anything off.
 *
 * @param size the most tokens that the model reads at once
 * @param start the token that opens a pair
 * @param separator the token that ends each of its halves
 */
record Windows(int size, int start, int separator) {
    private static final int MARKS = 3;

    /** Each stretch follows the passage's first tokens, for the model reads badly what opens in mid-sentence. */
    private static final int OPENING = 12;

    /** The whole statement beside each stretch of the passage. Neighbours share at least a quarter of a stretch. */
    List<int[]> split(int[] passage, int[] statement) {
        int room = size - MARKS - statement.length;
        if (passage.length <= room) {
            return List.of(pair(passage, statement));
        }
        if (room < size / 4) {
            throw new IllegalArgumentException(
                    "the statement has %s tokens, and this model takes at most %s beside a passage; split it up"
                            .formatted(statement.length, size - MARKS - size / 4));
        }
        List<int[]> pairs = new ArrayList<>();
        int stretch = room - OPENING;
        for (int from = OPENING; from + stretch < passage.length; from += stretch * 3 / 4) {
            pairs.add(pair(stretch(passage, from, stretch), statement));
        }
        pairs.add(pair(stretch(passage, passage.length - stretch, stretch), statement));
        return pairs;
    }

    /**
     * The strongest support, the strongest contradiction and the weakest neutrality, scaled to add up to one. So silent
     * windows do not dilute one that speaks, and windows that disagree do not make a confident answer.
     */
    static Probabilities combine(List<Probabilities> answers) {
        double supports = 0;
        double contradicts = 0;
        double neutral = 1;
        for (Probabilities answer : answers) {
            supports = Math.max(supports, answer.supports());
            contradicts = Math.max(contradicts, answer.contradicts());
            neutral = Math.min(neutral, answer.neutral());
        }
        double sum = supports + contradicts + neutral;
        return new Probabilities(supports / sum, contradicts / sum, neutral / sum);
    }

    private static int[] stretch(int[] passage, int from, int length) {
        return IntBuffer.allocate(OPENING + length)
                .put(passage, 0, OPENING)
                .put(passage, from, length)
                .array();
    }

    private int[] pair(int[] passage, int[] statement) {
        return IntBuffer.allocate(passage.length + statement.length + MARKS)
                .put(start)
                .put(passage)
                .put(separator)
                .put(statement)
                .put(separator)
                .array();
    }
}
