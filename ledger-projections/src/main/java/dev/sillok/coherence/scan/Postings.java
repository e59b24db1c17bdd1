package dev.sillok.coherence.scan;

import java.util.Arrays;
import java.util.stream.IntStream;

/** For each number, the positions that have it, in order. */
final class Postings {
    private final int[] starts;
    private final int[] positions;

    Postings(int[] numberAt, int numbers) {
        starts = new int[numbers + 1];
        for (int number : numberAt) {
            starts[number + 1]++;
        }
        Arrays.parallelPrefix(starts, Integer::sum);
        int[] next = starts.clone();
        positions = new int[numberAt.length];
        for (int position = 0; position < numberAt.length; position++) {
            positions[next[numberAt[position]]++] = position;
        }
    }

    /** None for a number that is out of range, as a name that only a merge uses is. */
    IntStream of(int number) {
        return number + 1 < starts.length
                ? Arrays.stream(positions, starts[number], starts[number + 1])
                : IntStream.empty();
    }

    /** Those of the first number, then those of the second, and so on. */
    IntStream all() {
        return Arrays.stream(positions);
    }

    int count(int number) {
        return number + 1 < starts.length ? starts[number + 1] - starts[number] : 0;
    }
}
