package dev.sillok.text;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Pairs of English words that a judge takes for one, though they mean different things. */
public final class LookAlikes {
    /** The words that mean something else without their hyphen, with any ending. */
    private static final Pattern TWO_WORDS = Pattern.compile("(?:re-(?:"
            + "act|bound|call|ced|claim|coil|collect|count|cover|creat|dress|fin|form|fund|fus|lay|laid|leas|mark|mov|pair"
            + "|plac|pos|press|prov|sent|serv|sid|sign|solv|sort|sound|stor|strain|tir|trac|treat|turn|view"
            + ")|co-op|un-ioniz|un-ionis|de-creas|ex-tension|pre-position|multi-ply)(?:e|e?s|e?d|ing|(?:at)?ions?)?");

    private static final Pattern WORD = Pattern.compile("\\p{L}++(?:-\\p{L}++)?");

    /** The two sides of one relation: employer and employee, lessor and lessee. */
    private static final Pattern PARTY = Pattern.compile("(\\p{L}{3,})(ee|[eo]r)s?");

    private LookAlikes() {}

    /** @param word in lower case */
    public static boolean needsItsHyphen(String word) {
        return TWO_WORDS.matcher(word).matches();
    }

    /** A word of the statement that the passage lacks, while it has the word's double. */
    public static Optional<String> mistaken(String statement, String passage) {
        List<String> claimed = words(statement);
        Set<String> given = Set.copyOf(words(passage));
        Set<String> stems = ContentWords.stems(passage);
        return claimed.stream()
                .filter(word ->
                        !given.contains(word) && (word.contains("-") || !stems.containsAll(ContentWords.stems(word))))
                .filter(word -> given.stream().anyMatch(other -> areDoubles(word, other) && !claimed.contains(other)))
                .findFirst();
    }

    private static boolean areDoubles(String one, String other) {
        if (one.contains("-") != other.contains("-")) {
            return one.replace("-", "").equals(other.replace("-", ""))
                    && (needsItsHyphen(one) || needsItsHyphen(other));
        }
        Matcher first = PARTY.matcher(one);
        if (!first.matches() || !other.startsWith(first.group(1))) {
            return false;
        }
        Matcher second = PARTY.matcher(other);
        return second.matches()
                && first.group(1).equals(second.group(1))
                && first.group(2).equals("ee") != second.group(2).equals("ee");
    }

    private static List<String> words(String text) {
        return WORD.matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
