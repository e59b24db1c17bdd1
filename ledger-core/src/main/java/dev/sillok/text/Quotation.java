package dev.sillok.text;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Where a model's quote stands in a text, in UTF-16 units. Models give words and code finds the offsets, so what is
 * recorded is always the text's own.
 */
public record Quotation(int start, int end) {
    private static final Pattern PIECE = Pattern.compile("[\\s\\p{Z}]+|.", Pattern.DOTALL);
    private static final int MOST_CHARACTERS = 2000;

    /** The first place, allowing only for other white space, quotation marks and dashes. */
    public static Optional<Quotation> find(String quote, String text) {
        String wanted = quote.strip();
        if (wanted.codePoints().noneMatch(Character::isLetterOrDigit) || wanted.length() > MOST_CHARACTERS) {
            return Optional.empty();
        }
        String loose = PIECE.matcher(wanted)
                .results()
                .map(piece -> loosely(piece.group()))
                .collect(joining());
        Matcher found = Pattern.compile(loose).matcher(text);
        return found.find() ? Optional.of(new Quotation(found.start(), found.end())) : Optional.empty();
    }

    private static String loosely(String piece) {
        if (piece.isBlank() || Character.isSpaceChar(piece.charAt(0))) {
            return "[\\s\\p{Z}]++";
        }
        return Stream.of("'‘’", "\"“”„", "-‐‑–—")
                .filter(alike -> alike.contains(piece))
                .findFirst()
                .map(alike -> "[" + alike + "]")
                .orElse(Pattern.quote(piece));
    }
}
