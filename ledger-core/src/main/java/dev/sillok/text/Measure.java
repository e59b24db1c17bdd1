package dev.sillok.text;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What follows a number and says what it measures.
 *
 * @param unit a compound such as mg/kg or miles an hour is one unit, for without its divisor it is another thing
 * @param per the divisor of a price, a count or anything by the day or longer, which a writer may put elsewhere in the
 *     sentence: "$5 a month" is "a monthly fee of $5"
 * @param end where it ends in the sentence
 */
record Measure(@Nullable Unit unit, @Nullable Unit per, int end) {
    private static final int MOST_WORDS = 3;
    private static final int MOST_DIVISORS = 3;
    private static final Pattern WORD = Pattern.compile(
            "[ -]?(p\\.p|(?:US\\$|[$€£¥₹])(?!\\d)|[%‰¢米]|公里|°[a-zA-Z]*+|[a-zA-ZμΩ]++(?![\\p{IsLatin}&]|'[a-z]))");
    private static final Pattern RAISING =
            Pattern.compile("(?i)[ -]?(?:(square|sq\\.?)|cubic|cu\\.?)(?=[ -]|m\\b|ft\\b|km\\b)");
    private static final Pattern RAISED = Pattern.compile("\\^?([23])(?![\\d\\p{L}]|[.,]\\d)| (squared)\\b");
    private static final Pattern INVERSE = Pattern.compile("\\^?-([123])(?!\\d)");
    private static final Pattern HOURS = Pattern.compile("[ ·-](?:h|hours?)\\b");
    private static final Pattern DIVIDER = Pattern.compile("(?i) ?/ ?|[ -]per[ -]|( (?:an?|each|every) )|([ ·])");
    private static final Pattern ADVERB = Pattern.compile(" (hourly|daily|weekly|monthly|yearly|annually)\\b");
    private static final Map<String, String> PERIODS = Map.of(
            "hourly",
            "hour",
            "daily",
            "day",
            "weekly",
            "week",
            "monthly",
            "month",
            "yearly",
            "year",
            "annually",
            "year");

    /** "5% a year earlier" and "20 a second time" are no rates. */
    private static final Pattern NO_RATE =
            Pattern.compile(" (?:ago|earlier|later|before|after|prior|previously|time|and a half)\\b");

    private static final Pattern NOUN = Pattern.compile(" (?!per\\b)(\\p{L}++)");

    /** These letters are units even where they touch the number. Others make a code, such as 5A or 1990s. */
    private static final String TOUCHING = "mglLhWVCF";

    /** @param currency the one that stands before the number */
    static Measure at(String text, int at, @Nullable Unit currency) {
        Measure named = simple(text, at);
        if (currency != null && (named == null || !currency.equals(named.unit))) {
            named = new Measure(currency, null, at);
        }
        if (named != null) {
            return named.divided(text);
        }
        // What is counted may stand before the divisor, as in "12 new cases per 100,000".
        Matcher noun = NOUN.matcher(text);
        for (int words = 0, end = at; words < MOST_WORDS; words++, end = noun.end()) {
            Measure rate = new Measure(null, null, end).divided(text);
            if (rate.end > end) {
                return rate;
            }
            if (!noun.region(end, text.length()).lookingAt() || ContentWords.isFunctionWord(noun.group(1))) {
                break;
            }
        }
        return new Measure(null, null, at);
    }

    /** Whether what stands here shows the number before it to be an amount. "The 2016 Euro" has only a name. */
    static boolean isSymbolOrScaleAt(String text, int at) {
        Matcher word = from(WORD, text, at);
        return Numeral.isScaleAt(text, at)
                || (word.lookingAt() && word.group(1).length() > 1 && UnitNames.isSymbol(word.group(1)));
    }

    /** A unit without a divisor, or null if none stands here. */
    static @Nullable Measure simple(String text, int at) {
        Matcher raising = from(RAISING, text, at);
        boolean raised = raising.lookingAt();
        Measure named = named(text, raised ? raising.end() : at);
        if (named == null) {
            return null;
        }
        Unit unit = requireNonNull(named.unit);
        if (raised) {
            return new Measure(unit.toThe(raising.group(1) != null ? 2 : 3), null, named.end);
        }
        Matcher power = from(RAISED, text, named.end);
        if ((unit.dimension().equals("length") || (unit.isTime() && unit.size() == 1)) && power.lookingAt()) {
            return new Measure(unit.toThe("3".equals(power.group(1)) ? 3 : 2), null, power.end());
        }
        Matcher hours = from(HOURS, text, named.end);
        return unit.dimension().equals("power") && hours.lookingAt()
                ? new Measure(new Unit("power*time", unit.size() * 3600, 0), null, hours.end())
                : named;
    }

    /** The longest name that stands here, so that "per cent points" is not "per cent". */
    private static @Nullable Measure named(String text, int at) {
        Measure longest = null;
        List<String> words = new ArrayList<>();
        Matcher word = from(WORD, text, at);
        while (words.size() < MOST_WORDS && word.lookingAt()) {
            words.add(word.group(1));
            Unit unit = UnitNames.find(String.join(" ", words));
            if (unit != null && (words.size() > 1 || !isCode(text, word))) {
                longest = new Measure(unit, null, word.end());
            }
            word.region(word.end(), text.length());
        }
        return longest;
    }

    private static boolean isCode(String text, Matcher word) {
        char letter = word.group(1).charAt(0);
        if (word.group(1).length() > 1 || letter > 'z' || !Character.isLetter(letter)) {
            return false;
        }
        boolean touches = word.start(1) > 0 && Character.isDigit(text.charAt(word.start(1) - 1));
        boolean joined = Character.isUpperCase(letter) && text.startsWith("-", word.end());
        return joined || (touches && TOUCHING.indexOf(letter) < 0);
    }

    private Measure divided(String text) {
        Measure whole = this;
        for (int i = 0; i < MOST_DIVISORS; i++) {
            Measure divisor = whole.divisor(text);
            if (divisor == null) {
                break;
            }
            whole = whole.over(requireNonNull(divisor.unit), divisor.end);
        }
        return whole;
    }

    private Measure over(Unit divisor, int after) {
        if (unit == null && divisor.dimension().equals("count")) {
            return new Measure(Unit.WHOLE.times(1 / divisor.size()), per, after);
        }
        if (unit != null && !unit.isMoney() && !unit.isAkinTo(Unit.PERCENT) && !divisor.isPeriod()) {
            return new Measure(unit.per(divisor), per, after);
        }
        Unit both = per == null
                ? divisor
                : new Unit(per.dimension() + "/" + divisor.dimension(), per.size() * divisor.size(), 0);
        return new Measure(unit, both, after);
    }

    private @Nullable Measure divisor(String text) {
        Matcher adverb = from(ADVERB, text, end);
        if (adverb.lookingAt()) {
            return new Measure(UnitNames.find(requireNonNull(PERIODS.get(adverb.group(1)))), null, adverb.end());
        }
        Matcher divider = from(DIVIDER, text, end);
        if (!divider.lookingAt()) {
            return null;
        }
        if (divider.group(2) != null) {
            return unit == null ? null : inverse(text, divider.end());
        }
        Measure named = simple(text, divider.end());
        if (divider.group(1) != null) {
            return named != null && isRate(text, named) ? named : null;
        }
        if (named == null) {
            return numbered(text, divider.end(), divider.group().contains("/"));
        }
        // In "5 kg/$4" the stroke only parts two figures.
        return requireNonNull(named.unit).isMoney() ? null : named;
    }

    /** As in "m s^-1". */
    private static @Nullable Measure inverse(String text, int at) {
        Measure named = named(text, at);
        if (named == null) {
            return null;
        }
        Matcher power = from(INVERSE, text, named.end);
        return power.lookingAt()
                ? new Measure(requireNonNull(named.unit).toThe(Integer.parseInt(power.group(1))), null, power.end())
                : null;
    }

    private boolean isRate(String text, Measure divisor) {
        boolean priced = unit != null && unit.isMoney();
        return (priced || requireNonNull(divisor.unit).isTime())
                && !from(NO_RATE, text, divisor.end).lookingAt();
    }

    /** As in "per 100,000", "per million" and "L/100 km". */
    private @Nullable Measure numbered(String text, int at, boolean stroke) {
        Numeral number = Numeral.orScaleAt(text, at);
        if (number == null || number.value() < 10 || StrictMath.log10(number.value()) % 1 != 0) {
            return null;
        }
        Measure named = simple(text, number.end());
        if (named == null) {
            return stroke && number.value() < 1000
                    ? null
                    : new Measure(new Unit("count", number.value(), 0), null, number.end());
        }
        Unit divisor = requireNonNull(named.unit);
        return stroke && unit != null && unit.convertsTo(divisor)
                ? null
                : new Measure(divisor.times(number.value()), null, named.end);
    }

    private static Matcher from(Pattern pattern, String text, int at) {
        return pattern.matcher(text).region(at, text.length());
    }
}
