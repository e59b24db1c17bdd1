package dev.sillok.text.documents;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Joins two lines, and tells by the document's own words whether a hyphen at the break belongs to the word. */
final class Hyphens {
    private static final Pattern WORD = Pattern.compile("\\p{L}++(?:-\\p{L}++)?");
    private static final Pattern LETTERS = Pattern.compile("\\p{L}*+");
    private static final Set<String> PREFIXES = Set.of(
            "self", "non", "well", "half", "cross", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty",
            "ninety");
    private static final String HYPHENS = "-\u2010\u00AD";

    private final Set<String> words = new HashSet<>();

    Hyphens(List<Line> lines) {
        for (Line line : lines) {
            for (Piece piece : line.pieces()) {
                // The words at either end may be halves.
                WORD.matcher(piece.text())
                        .results()
                        .filter(word ->
                                word.start() > 0 && word.end() < piece.text().length() - 1)
                        .forEach(word -> words.add(word.group().toLowerCase(Locale.ROOT)));
            }
        }
    }

    /** Ends the runs with what stands between them and the next line: a space, a hyphen or nothing. */
    void join(List<Run> runs, String next) {
        Run last = runs.get(runs.size() - 1);
        String text = Run.join(runs.subList(Math.max(0, runs.size() - 3), runs.size()));
        String word = text.substring(text.lastIndexOf(' ') + 1);
        char end = text.charAt(text.length() - 1);
        boolean inUrl = word.contains("://") || word.startsWith("www.");
        if (HYPHENS.indexOf(end) >= 0 && word.length() > 1) {
            if (!inUrl && isBreak(word.substring(0, word.length() - 1), next)) {
                runs.set(
                        runs.size() - 1,
                        new Run(last.text().substring(0, last.text().length() - 1), last.url(), last.raised()));
            }
        } else if (!isUnspaced(end)
                && !(inUrl && "/._=".indexOf(end) >= 0 && next.matches("[a-z\\d]\\S*[/._=-]\\S.*"))) {
            runs.add(Run.SPACE);
        }
    }

    private boolean isBreak(String before, String next) {
        Matcher after = LETTERS.matcher(next);
        String head = before.substring(before.length()
                - (int) new StringBuilder(before)
                        .reverse()
                        .chars()
                        .takeWhile(Character::isLetter)
                        .count());
        if (head.isEmpty() || !after.lookingAt() || after.group().isEmpty()) {
            return false;
        }
        String first = head.toLowerCase(Locale.ROOT);
        String second = after.group().toLowerCase(Locale.ROOT);
        if (words.contains(first + second) || words.contains(first + "-" + second)) {
            return words.contains(first + second);
        }
        boolean compound = PREFIXES.contains(first)
                || (first.length() > 3 && second.length() > 3 && words.contains(first) && words.contains(second));
        return !compound && Character.isLowerCase(next.charAt(0));
    }

    private static boolean isUnspaced(char end) {
        return (end >= '\u3000' && end <= '\u9FFF') || end == '，' || end == '–' || end == '—';
    }
}
