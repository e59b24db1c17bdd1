package dev.sillok.text.reading;

import dev.sillok.record.manuscript.Place;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Turns offsets in a report's text into places. Lines and columns are those of the file that the text came from. */
final class Places {
    private static final Pattern BREAK = Pattern.compile("\\r\\n?|\\n|^\\uFEFF");

    private final int[] wideInText;
    private final int[] wideInFile;
    private final int[] lines;
    private final IntUnaryOperator origin;

    /** @param origin where in the file each character of the text stood */
    Places(String text, String file, IntUnaryOperator origin) {
        this.wideInText = wide(text);
        this.wideInFile = wide(file);
        this.origin = origin;
        IntStream starts = BREAK.matcher(file).results().mapToInt(MatchResult::end);
        this.lines = (file.startsWith("\uFEFF") ? starts : IntStream.concat(IntStream.of(0), starts)).toArray();
    }

    /** The second halves of the characters that take two units. */
    private static int[] wide(String text) {
        return IntStream.range(0, text.length())
                .filter(at -> Character.isLowSurrogate(text.charAt(at)))
                .toArray();
    }

    Place of(int start, int end) {
        int first = origin.applyAsInt(start);
        int past = Math.max(first, origin.applyAsInt(end - 1)) + 1;
        return new Place(
                start - below(wideInText, start),
                end - below(wideInText, end),
                line(first),
                column(first, line(first)),
                line(past - 1),
                column(past, line(past - 1)));
    }

    private int line(int at) {
        return Math.max(1, below(lines, at + 1));
    }

    private int column(int at, int line) {
        int start = Math.min(at, lines[line - 1]);
        return 1 + at - start - (below(wideInFile, at) - below(wideInFile, start));
    }

    /** How many of these are less than the value. */
    private static int below(int[] sorted, int value) {
        int found = Arrays.binarySearch(sorted, value);
        return found >= 0 ? found : -found - 1;
    }
}
