package dev.sillok.text.documents;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** A text that is being written from a file, with where in the file each character stood. */
public final class Transcript {
    private final StringBuilder text = new StringBuilder();
    private final IntStream.Builder origins = IntStream.builder();

    public void write(String words, int origin) {
        text.append(words);
        words.chars().forEach(unit -> origins.add(origin));
    }

    /** Writes what follows a link's text in Markdown. */
    public void closeLink(String url, int origin) {
        write("](<" + url.strip().replaceAll("[\\s<>]", "%20").replace("|", "%7C") + ">)", origin);
    }

    public void copy(String file, int start, int end) {
        text.append(file, start, end);
        IntStream.range(start, end).forEach(origins);
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    public String text() {
        return text.toString();
    }

    /** Once it is all written. */
    public IntUnaryOperator origins() {
        int[] all = origins.build().toArray();
        return at -> all[at];
    }
}
