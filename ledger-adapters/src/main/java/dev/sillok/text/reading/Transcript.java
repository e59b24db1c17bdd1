package dev.sillok.text.reading;

import java.util.stream.IntStream;

/** A text that is being written from a file, with where in the file each character stood. */
final class Transcript {
    private final StringBuilder text = new StringBuilder();
    private final IntStream.Builder origins = IntStream.builder();

    void write(String words, int origin) {
        text.append(words);
        words.chars().forEach(unit -> origins.add(origin));
    }

    void copy(String file, int start, int end) {
        text.append(file, start, end);
        IntStream.range(start, end).forEach(origins);
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    String text() {
        return text.toString();
    }

    /** Once it is all written. */
    Places places(String file) {
        int[] all = origins.build().toArray();
        return new Places(text(), file, at -> all[at]);
    }
}
