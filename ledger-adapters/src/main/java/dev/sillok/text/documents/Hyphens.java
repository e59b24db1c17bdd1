package dev.sillok.text.documents;

import com.google.common.base.Suppliers;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.sillok.text.LookAlikes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Joins two lines, and tells whether a hyphen at the break belongs to the word: by the document's own words, by
 * whether it divides words at all, and by a dictionary.
 */
final class Hyphens {
    private static final Pattern WORD = Pattern.compile("\\p{L}++(?:[-\u2010]\\p{L}++)?");
    private static final Pattern LETTERS = Pattern.compile("\\p{L}*+");
    private static final Set<String> PREFIXES = Set.of("self", "non", "well", "half", "cross");

    /** They make a word of any word, and a writer may put a hyphen after them. */
    private static final Set<String> OPTIONAL =
            Set.of("re co un de ex pre post anti multi semi sub inter mid".split(" "));

    /** A document with this many lines and no divided word was set without hyphenation. */
    private static final int TELLING_LINES = 60;

    /** A URL may have run over several lines already. */
    private static final int URL_RUNS = 8;

    private static final String HYPHENS = "-\u2010";

    private final Multiset<String> words = HashMultiset.create();
    private final Supplier<Boolean> dividesWords;

    Hyphens(List<Line> lines) {
        var halves = new ArrayList<String>();
        for (Line line : lines) {
            for (Piece piece : line.pieces()) {
                String text = piece.text();
                // The words at either end may be halves.
                for (Matcher word = WORD.matcher(text); word.find(); ) {
                    String plain = word.group().toLowerCase(Locale.ROOT).replace('\u2010', '-');
                    if (word.end() == text.length() - 1 && HYPHENS.indexOf(text.charAt(word.end())) >= 0) {
                        halves.add(plain.substring(plain.indexOf('-') + 1));
                    } else if (word.start() > 0 && word.end() < text.length() - 1) {
                        words.add(plain);
                    }
                }
            }
        }
        this.dividesWords = Suppliers.memoize(() -> lines.size() < TELLING_LINES
                || halves.stream()
                        .anyMatch(half -> !isWord(half) && !OPTIONAL.contains(half) && !PREFIXES.contains(half)));
    }

    /** Ends the runs with what stands between them and the next line: a space, a hyphen or nothing. */
    void join(List<Run> runs, String next, boolean full) {
        Run last = runs.get(runs.size() - 1);
        String text = Run.join(runs.subList(Math.max(0, runs.size() - URL_RUNS), runs.size()));
        String word = text.substring(text.lastIndexOf(' ') + 1);
        char end = text.charAt(text.length() - 1);
        boolean inUrl = WrappedUrls.endsInUrl(text);
        if (HYPHENS.indexOf(end) >= 0 && word.length() > 1) {
            if (!inUrl && isBreak(word.substring(0, word.length() - 1), next)) {
                runs.set(
                        runs.size() - 1,
                        new Run(last.text().substring(0, last.text().length() - 1), last.url(), last.raised()));
            }
        } else if (!isUnspaced(end) && !(inUrl && WrappedUrls.continues(text, next, full))) {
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
        int whole = words.count(first + second);
        int hyphenated = words.count(first + "-" + second);
        if (LookAlikes.needsItsHyphen(first + "-" + second)) {
            // Only a wrong join changes the meaning, so it needs more than one use of the whole word.
            return hyphenated == 0 && whole > 1 && dividesWords.get();
        } else if (whole + hyphenated > 0) {
            return whole > 0;
        } else if (!Character.isLowerCase(next.charAt(0))) {
            return Character.isUpperCase(head.charAt(head.length() - 1)) && isDivided(first, second);
        } else if (OPTIONAL.contains(first)) {
            return !isWord(second) || (dividesWords.get() && Lexicon.has(first + second));
        }
        return isDivided(first, second)
                || !(PREFIXES.contains(first) || (first.length() > 2 && isWord(first) && isWord(second)));
    }

    private boolean isDivided(String first, String second) {
        return Lexicon.has(first + second) && (dividesWords.get() || !isWord(second));
    }

    private boolean isWord(String word) {
        return words.contains(word) || Lexicon.has(word);
    }

    private static boolean isUnspaced(char end) {
        return (end >= '\u3000' && end <= '\u9FFF') || end == '，' || end == '–' || end == '—';
    }
}
