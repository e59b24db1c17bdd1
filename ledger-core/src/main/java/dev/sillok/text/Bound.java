package dev.sillok.text;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How the words around a number bound it. Each has the words that stand before the number, and those that follow. */
public enum Bound {
    EXACT("", ""),
    ABOUT("about, around, approximately, approx, approx., roughly, some, close to, an estimated, circa, ~, ≈", "or so"),
    NEARLY("nearly, almost, just under, just short of", ""),
    MORE(
            "more than, greater than, higher than, longer than, larger than, taller than, older than, faster than,"
                    + " heavier than, over, above, exceed, exceeds, exceeded, exceeding, in excess of, >",
            ""),
    AT_LEAST(
            "at least, a minimum of, upwards of, ≥, ⩾, >=",
            "or more, or over, or above, or higher, or greater, or older, or longer, and over, and above,"
                    + " and older, at least"),
    /** Writers mean either "more than" or "at least" by it. */
    PLUS("", "+, -plus"),
    LESS(
            "less than, fewer than, lower than, shorter than, smaller than, younger than, slower than, lighter than,"
                    + " under, below, <",
            ""),
    AT_MOST(
            "at most, ≤, ⩽, <=",
            "or less, or fewer, or under, or below, or lower, or younger, and under, and below, and younger, at most"),
    UP_TO("up to, a maximum of", ""),
    /** "Over 12 weeks" may be the whole of them. */
    OVER("", ""),
    /** So may "within 12 weeks", and what "went up to 60" got there. */
    WITHIN("within", ""),
    /** Somewhere in a range. */
    BETWEEN("between", ""),
    /** "From 40 to 44" may be a change, and "21-28" a score. */
    FROM_TO("", "");

    /** Words that were found, and where they begin or end. */
    record Worded(Bound bound, int edge) {}

    private static final int MOST_WORDS = 3;
    private static final Map<String, Bound> BEFORE = new HashMap<>();
    private static final Map<String, Bound> AFTER = new HashMap<>();
    private static final Pattern SIGN = Pattern.compile("(?<![-=<>])(?:[<>]=?|[≥⩾≤⩽~≈]) ?$");
    private static final Pattern FOLLOWING =
            Pattern.compile("(\\+(?! ?\\d)|-plus\\b)| ((?:or|and|at) [a-z]++)(?! than| \\p{Sc}?\\d)");
    private static final Pattern DENIED = Pattern.compile("(?i)(?:\\b(?:no|not|never|cannot)|n't)(?: be| to)? $");
    private static final Pattern OR_EQUAL = Pattern.compile("(?i)\\b(?:(?:greater|more)|(less)) than or equal to $");
    private static final Pattern RISEN = Pattern.compile(
            "(?i)\\b(?:went|gone|go(?:es|ing)?|add(?:s|ed|ing)?|shot|moved|climbed|jumped|crept|edged|brought|back) $");

    static {
        for (Bound bound : values()) {
            Arrays.stream(bound.before.split(", ")).forEach(words -> BEFORE.put(words, bound));
            Arrays.stream(bound.after.split(", ")).forEach(words -> AFTER.put(words, bound));
        }
        BEFORE.remove("");
    }

    private final String before;
    private final String after;

    Bound(String before, String after) {
        this.before = before;
        this.after = after;
    }

    boolean mayMeanItsEnds() {
        return this == OVER || this == WITHIN || this == FROM_TO;
    }

    /** @param floor where the figure before this one ends */
    static Worded before(String text, int floor, int at) {
        Matcher sign = behind(SIGN, text, Math.max(floor, at - 3), at);
        if (sign.find()) {
            return new Worded(BEFORE.getOrDefault(sign.group().strip(), EXACT), sign.start());
        }
        if (at == floor || text.charAt(at - 1) != ' ') {
            return new Worded(EXACT, at);
        }
        var found = new Worded(EXACT, at);
        for (int words = 0, start = at; words < MOST_WORDS && start > floor && text.charAt(start - 1) == ' '; words++) {
            start--;
            while (start > floor && (Character.isLetter(text.charAt(start - 1)) || text.charAt(start - 1) == '.')) {
                start--;
            }
            Bound bound = BEFORE.get(text.substring(start, at - 1).toLowerCase(Locale.ROOT));
            found = bound == null ? found : new Worded(bound, start);
        }
        return qualified(found, text, floor);
    }

    /** "No more than" and "must not exceed" turn a bound round. */
    private static Worded qualified(Worded found, String text, int floor) {
        int from = Math.max(floor, found.edge - 28);
        if (found.bound == MORE || found.bound == LESS) {
            Matcher denied = behind(DENIED, text, from, found.edge);
            return denied.find() ? new Worded(found.bound == MORE ? AT_MOST : AT_LEAST, denied.start()) : found;
        }
        if (found.bound == UP_TO && behind(RISEN, text, from, found.edge).find()) {
            return new Worded(WITHIN, found.edge);
        }
        Matcher equal = behind(OR_EQUAL, text, from, found.edge);
        return text.startsWith("equal to ", found.edge - 9) && equal.find()
                ? new Worded(equal.group(1) == null ? AT_LEAST : AT_MOST, equal.start())
                : found;
    }

    static @Nullable Worded after(String text, int at) {
        Matcher words = FOLLOWING.matcher(text).region(at, text.length());
        Bound bound = words.lookingAt() ? AFTER.get(words.group().strip()) : null;
        return bound == null ? null : new Worded(bound, words.end());
    }

    private static Matcher behind(Pattern pattern, String text, int from, int to) {
        return pattern.matcher(text).region(from, to).useTransparentBounds(true);
    }
}
