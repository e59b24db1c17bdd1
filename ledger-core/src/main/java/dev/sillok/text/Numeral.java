package dev.sillok.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A number in digits or words, without its sign.
 *
 * @param digits before its scale, with the precision that was written
 * @param scale what a word such as "million" multiplies it by, or 1
 * @param end where it ends in the sentence
 */
record Numeral(BigDecimal digits, double scale, Form form, int end) {
    enum Form {
        PLAIN,
        POWER,
        FRACTION
    }

    private static final Map<String, Double> SCALES = Map.ofEntries(
            Map.entry("dozen", 12.0),
            Map.entry("hundred", 1e2),
            Map.entry("thousand", 1e3),
            Map.entry("k", 1e3),
            Map.entry("lakh", 1e5),
            Map.entry("hundred thousand", 1e5),
            Map.entry("million", 1e6),
            Map.entry("m", 1e6),
            Map.entry("mm", 1e6),
            Map.entry("mn", 1e6),
            Map.entry("mln", 1e6),
            Map.entry("crore", 1e7),
            Map.entry("hundred million", 1e8),
            Map.entry("billion", 1e9),
            Map.entry("thousand million", 1e9),
            Map.entry("b", 1e9),
            Map.entry("bn", 1e9),
            Map.entry("bln", 1e9),
            Map.entry("trillion", 1e12),
            Map.entry("lakh crore", 1e12),
            Map.entry("t", 1e12),
            Map.entry("tn", 1e12),
            Map.entry("trn", 1e12));
    private static final String SCALE_WORD = "dozen|hundred|thousand|lakh|million|crore|billion|trillion";
    private static final Pattern SCALE = Pattern.compile("(?i)[ -]?(hundred (?:thousand|million)|thousand million"
            + "|lakh crore|" + SCALE_WORD + "|ml?n|bl?n|tr?n)(?:(?<=lakh|crore|illion)s)?\\b");
    private static final Pattern SUFFIX = Pattern.compile("(?i)( ?)(mm|[kmbt])(?![\\p{L}\\d])");

    private static final String NUMBER_WORD = "(?:" + String.join("|", ContentWords.NUMBER_WORDS) + ")\\b";
    private static final String SMALL =
            NUMBER_WORD + "(?:(?<=ty)[- ](?:one|two|three|four|five|six|seven|eight|nine)\\b)?+";
    private static final Pattern SPELT = Pattern.compile("(?i)(?:" + SMALL + "|a(?= (?:" + SCALE_WORD + ")\\b))"
            + "(?: hundred(?: and)? " + SMALL + "(?! hundred))?");
    private static final Pattern AND = Pattern.compile("(?: and)? (?=[a-z])");
    private static final Pattern AND_A_PART =
            Pattern.compile("(?i)[ -]and[ -](?:a|one|(three))[ -](?:(half)|quarters?)\\b");

    /** By their denominators, from 2. */
    private static final List<String> PARTS =
            List.of("half", "third", "quarter", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth");

    private static final Pattern PART = Pattern.compile("(?i)(?:(a|" + NUMBER_WORD + ")([- ]))?("
            + String.join("|", PARTS) + ")(s)?\\b(?<of> of)?(?<one>[ -]an?\\b)?");

    /** "The northern half of" and "the first three quarters of" are places and times. */
    private static final Pattern DEFINITE =
            Pattern.compile("(?i)\\b(?:the|its|his|her|their|first|second|last|each)(?: \\p{L}+)?[ -]$");

    private static final Pattern OF_A_WHOLE = Pattern.compile(" (?:the|its|his|her|their|all)\\b|[.,;]?$");

    private static final Pattern FRACTION =
            Pattern.compile("(?:(\\d{1,6})[ -])?([1-9]\\d{0,2})([/⁄])([1-9]\\d{0,3})(?![\\d/]|[.,]\\d)");

    /** Other denominators, as in 9/11, need a unit or "of" after them to make a fraction. */
    private static final Set<Integer> COMMON = Set.of(2, 3, 4, 5, 6, 8, 10, 16, 32, 64, 100, 1000);

    private static final Pattern POWER = Pattern.compile("(?:(\\d{1,9}(?:\\.\\d{1,18})?) ?[×x*·] ?)?"
            + "([1-9]\\d?)\\^\\(?([+-]?\\d\\d?)(?!\\d)(?:(?<=\\(\\d|\\(.\\d|\\(.\\d\\d)\\))?");
    private static final Pattern SCIENTIFIC = Pattern.compile("\\d(?:\\.\\d{1,18})?[eE][+-]?\\d\\d?\\b");
    private static final Pattern DIGITS = Pattern.compile(
            "\\d{1,3}(?: \\d{3}(?!\\d)){1,5}+|\\d{1,18}+(?:[.,]\\d{1,18}+){0,6}+(?![\\d^])|\\.\\d{1,18}+");
    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}(?:,\\d{2,3})*,\\d{3}(?:\\.\\d+)?");
    private static final Pattern GROUPED_BY_STOPS = Pattern.compile("\\d{1,3}(?:\\.\\d{3})+(?:\\.\\d{3}|,\\d+)");
    private static final Pattern DECIMAL = Pattern.compile("\\d*\\.?\\d+");

    /** Where a number may begin. The first test spares nearly every place in a sentence the rest. */
    static final Pattern START = Pattern.compile(
            "(?i)(?=[\\d.aefhnoqstz])(?:(?<![\\d^/⁄]|\\d[.,:])\\d|(?<![^ (=<>])\\.\\d" + "|(?<![a-z])(?:" + NUMBER_WORD
                    + "|(?:a[ -])?(?:" + String.join("|", PARTS) + ")\\b|a (?:" + SCALE_WORD + ")))");

    /** Null if none begins here, or only what looks like one, such as the version 1.2.3. */
    static @Nullable Numeral at(String text, int at) {
        if (at >= text.length()) {
            return null;
        }
        if (Character.isLetter(text.charAt(at))) {
            Numeral part = part(text, at);
            return part != null ? part : spelt(text, at, Double.POSITIVE_INFINITY);
        }
        Numeral written = fraction(text, at);
        written = written != null ? written : power(text, at);
        written = written != null ? written : decimal(text, at);
        return written == null ? null : written.withPart(text).scaled(text).withPart(text);
    }

    /** After "per", a scale is a number by itself. */
    static @Nullable Numeral orScaleAt(String text, int at) {
        Numeral one = new Numeral(BigDecimal.ONE, 1, Form.PLAIN, at).scaled(text);
        return one.end > at ? one : at(text, at);
    }

    static boolean isScaleAt(String text, int at) {
        return from(SCALE, text, at).lookingAt();
    }

    double value() {
        return digits.multiply(BigDecimal.valueOf(scale)).doubleValue();
    }

    Numeral withScale(double factor) {
        return new Numeral(digits, factor, form, end);
    }

    /** With a letter for its scale. "$5m" and "5m visitors" are millions, and "5m" is metres. */
    Numeral withSuffix(String text, boolean money) {
        Matcher suffix = from(SUFFIX, text, end);
        if (scale != 1 || !Character.isDigit(text.charAt(end - 1)) || !suffix.lookingAt()) {
            return this;
        }
        String letter = suffix.group(2);
        boolean counts = from(Dates.COUNTS, text, suffix.end()).lookingAt();
        boolean scales = money || (suffix.group(1).isEmpty() && letter.matches(counts ? "[kKmMB]" : "[kKM]"));
        return scales ? new Numeral(digits, scale(letter), form, suffix.end()) : this;
    }

    private Numeral scaled(String text) {
        Matcher word = from(SCALE, text, end);
        return word.lookingAt() ? new Numeral(digits, scale(word.group(1)), form, word.end()) : this;
    }

    private static double scale(String word) {
        return SCALES.getOrDefault(word.toLowerCase(Locale.ROOT), 1.0);
    }

    /** "Two and a half million", and "a million and a half". */
    private Numeral withPart(String text) {
        Matcher part = from(AND_A_PART, text, end);
        if (!part.lookingAt()) {
            return this;
        }
        String more = part.group(2) != null ? "0.5" : part.group(1) != null ? "0.75" : "0.25";
        return new Numeral(digits.add(new BigDecimal(more)), scale, form, part.end());
    }

    private static @Nullable Numeral decimal(String text, int at) {
        Matcher found = from(DIGITS, text, at);
        if (!found.lookingAt()) {
            return null;
        }
        String digits = found.group().replace(" ", "");
        if (GROUPED.matcher(digits).matches()) {
            digits = digits.replace(",", "");
        } else if (GROUPED_BY_STOPS.matcher(digits).matches()) {
            digits = digits.replace(".", "");
        }
        digits = digits.replace(',', '.');
        return DECIMAL.matcher(digits).matches()
                ? new Numeral(new BigDecimal(digits), 1, Form.PLAIN, found.end())
                : null;
    }

    private static @Nullable Numeral power(String text, int at) {
        Matcher found = from(SCIENTIFIC, text, at);
        if (found.lookingAt()) {
            return new Numeral(new BigDecimal(found.group()), 1, Form.POWER, found.end());
        }
        if (!found.usePattern(POWER).lookingAt()) {
            return null;
        }
        var factor = found.group(1) == null ? BigDecimal.ONE : new BigDecimal(found.group(1));
        int exponent = Integer.parseInt(found.group(3));
        BigDecimal value = found.group(2).equals("10")
                ? factor.scaleByPowerOfTen(exponent)
                : factor.multiply(new BigDecimal(found.group(2)).pow(exponent, MathContext.DECIMAL64));
        return new Numeral(value, 1, Form.POWER, found.end());
    }

    private static @Nullable Numeral fraction(String text, int at) {
        Matcher found = from(FRACTION, text, at);
        if (!found.lookingAt()) {
            return null;
        }
        int above = Integer.parseInt(found.group(2));
        int below = Integer.parseInt(found.group(4));
        boolean measures = text.startsWith(" of ", found.end()) || Measure.simple(text, found.end()) != null;
        boolean dated = text.regionMatches(true, at - 3, "on ", 0, 3) && !measures;
        if (found.group(3).equals("/") && (above >= below || dated || !(measures || COMMON.contains(below)))) {
            return null;
        }
        int whole = found.group(1) == null ? 0 : Integer.parseInt(found.group(1));
        return ratio(whole * (long) below + above, below, found.end());
    }

    private static Numeral ratio(long above, int below, int end) {
        return new Numeral(
                BigDecimal.valueOf(above).divide(BigDecimal.valueOf(below), MathContext.DECIMAL64),
                1,
                Form.FRACTION,
                end);
    }

    /** "Half a million", "three quarters of an hour" and "two-thirds", but not "a third goal" or "half-time". */
    private static @Nullable Numeral part(String text, int at) {
        Matcher found = from(PART, text, at);
        if (!found.lookingAt()) {
            return null;
        }
        int below = PARTS.indexOf(found.group(3).toLowerCase(Locale.ROOT)) + 2;
        String count = found.group(1) == null ? "a" : found.group(1).toLowerCase(Locale.ROOT);
        int above = count.equals("a") ? 1 : ContentWords.valueOf(count);
        boolean of = found.group("of") != null;
        if (above >= below || (found.group(1) == null && below != 2 && below != 4)) {
            return null;
        }
        boolean ordinal = below != 2 && below != 4 && found.group("one") == null;
        Numeral part = ratio(above, below, found.end()).scaled(text);
        if (!ordinal
                && (part.scale != 1 || Measure.simple(text, found.end()) != null)
                && !(of && found.group("one") == null)) {
            return part;
        }
        int end = found.end(found.group(4) != null ? 4 : 3);
        boolean share = "-".equals(found.group(2))
                || (of && (found.group(1) != null || below == 2))
                || (below == 2 && from(OF_A_WHOLE, text, end).lookingAt());
        boolean definite =
                DEFINITE.matcher(text).region(Math.max(0, at - 24), at).find();
        return share && !definite && !text.startsWith("-", end) ? ratio(above, below, end) : null;
    }

    /** @param ceiling the scale of the words before these, which the rest of a number stays under */
    private static @Nullable Numeral spelt(String text, int at, double ceiling) {
        Matcher found = from(SPELT, text, at);
        if (!found.lookingAt()) {
            return null;
        }
        long group = 0;
        for (String word : found.group().toLowerCase(Locale.ROOT).split("[- ]", -1)) {
            group = switch (word) {
                case "and" -> group;
                case "a" -> 1;
                case "hundred" -> group * 100;
                default -> group + ContentWords.valueOf(word);
            };
        }
        Numeral head = new Numeral(BigDecimal.valueOf(group), 1, Form.PLAIN, found.end())
                .withPart(text)
                .scaled(text)
                .withPart(text);
        if (head.scale >= ceiling || head.value() >= ceiling) {
            return null;
        }
        Matcher and = from(AND, text, head.end);
        Numeral rest = head.scale >= 1000 && and.lookingAt() ? spelt(text, and.end(), head.scale) : null;
        return rest == null
                ? head
                : new Numeral(
                        BigDecimal.valueOf(Math.round((head.value() + rest.value()) / rest.scale)),
                        rest.scale,
                        Form.PLAIN,
                        rest.end);
    }

    private static Matcher from(Pattern pattern, String text, int at) {
        return pattern.matcher(text).region(at, text.length());
    }
}
