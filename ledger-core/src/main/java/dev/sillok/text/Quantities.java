package dev.sillok.text;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the figures of a tidied sentence. Dates, times of day, ordinals and codes such as K2 are not figures. */
public final class Quantities {
    private static final String SCALE = "hundred|thousand|lakh|million|mn|crore|billion|bn|trillion";
    private static final String NUMBER_WORD = "(?:" + String.join("|", ContentWords.NUMBER_WORDS) + ")\\b";
    private static final String DIGITS =
            "\\d{1,3}(?: \\d{3}(?!\\d)){1,5}+|\\d{1,18}+(?:[.,]\\d{1,18}+){0,6}+(?:\\^-?\\d{1,2})?+";
    private static final String SPELT = "(?:" + NUMBER_WORD + "|a(?= (?:" + SCALE + ")))"
            + "(?:(?: hundred| thousand){1,2}(?: and)? " + NUMBER_WORD + "|(?<=ty)[- ]" + NUMBER_WORD + "){0,4}";

    /** Most words are too far from a digit or a number word to begin a figure, which this tells at a tenth of the cost. */
    private static final Pattern NUMBER =
            Pattern.compile("\\d|(?i)(?<![a-z])(?:(?=[efnostz])" + NUMBER_WORD + "|a (?:" + SCALE + "))");

    /** More than the longest lead-in, such as "a maximum of minus US$ ". */
    private static final int LEAD_IN = 32;

    private static final Pattern FIGURE = Pattern.compile("(?i)(?<![a-z\\d^/])(?<![a-z]-|\\d[.,:])"
            + "(?:(?:(?<least>at least|(?:no|not) (?:less|fewer) than|a minimum of|upwards of)"
            + "|(?<most>at most|up to|(?:no|not) more than|a maximum of|within)"
            + "|(?<more>(?:more|greater|higher|longer|larger|taller|older) than|over|above|exceed(?:s|ed|ing)?|in excess of)"
            + "|(?<less>(?:less|fewer|lower|shorter|smaller|younger) than|under|below)"
            + "|(?<about>about|around|approximately|roughly|nearly|almost|some|close to|an estimated)"
            + "|(?<between>between)) )?"
            + "(?<minus>(?<![\\d%])-|minus )?(?:(?:US)?(?<currency>[$€£¥₹]) ?)?"
            + "(?<number>" + DIGITS + "|" + SPELT + ")"
            + "(?:(?:(?<and> and )| to | ?[-–] ?)[$€£¥₹]?(?<to>" + DIGITS + "))?"
            + "(?:[ -]?(?<scale>(?:hundred )?(?:" + SCALE + ")|(?<=\\d)[km])\\b)?");
    private static final Pattern UNIT = Pattern.compile(
            "(?i)[ -]?(?:(per cent)|(?:°|degrees) ?([cf])(?:elsius|ahrenheit)?|(km/h|[%$€£]|[a-zμ]++|米|公里))");
    private static final Pattern OPEN_END = Pattern.compile("\\+| or (?:more|over|(less|fewer|under))\\b");
    private static final Pattern NEXT_WORD = Pattern.compile("[ -]?(\\p{L}+)");
    private static final Pattern NOT_A_FIGURE = Pattern.compile("[a-zA-Z]|[:/]\\d| ?[ap]\\.?m\\b");
    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}(?:,\\d{2,3})*,\\d{3}(?:\\.\\d+)?");
    private static final Pattern GROUPED_BY_STOPS = Pattern.compile("\\d{1,3}(?:\\.\\d{3})+(?:\\.\\d{3}|,\\d+)");
    private static final Pattern DECIMAL = Pattern.compile("\\d+(?:\\.\\d+)?(?:E-?\\d+)?");

    /** How far "about" reaches. */
    private static final double ABOUT = 0.1;

    private Quantities() {}

    public static List<Quantity> of(String sentence) {
        String text = Dates.blanked(sentence);
        List<Quantity> quantities = new ArrayList<>();
        Matcher found = FIGURE.matcher(text);
        Matcher next = NUMBER.matcher(text);
        for (int from = 0; next.find(from) && found.find(Math.max(from, next.start() - LEAD_IN)); ) {
            BigDecimal first = number(found.group("number"));
            BigDecimal last = found.group("to") == null ? null : number(found.group("to"));
            boolean range = first != null
                    && last != null
                    && first.compareTo(last) < 0
                    && (found.group("and") == null || found.group("between") != null);
            // "3-1" and "4 and 5" are two figures.
            boolean whole = range || found.group("to") == null;
            from = whole ? found.end() : found.end("number");
            Quantity quantity = first == null ? null : read(text, found, first, range ? last : null, from);
            if (quantity != null) {
                quantities.add(quantity);
            }
        }
        return quantities;
    }

    private static @Nullable Quantity read(
            String text, Matcher found, BigDecimal first, @Nullable BigDecimal last, int after) {
        String scale = after == found.end() ? found.group("scale") : null;
        Unit unit = found.group("currency") == null ? null : Unit.named(found.group("currency"));
        int end = after;
        if (unit == null
                && "m".equals(scale)
                && !Dates.COUNTS.matcher(text).region(end, text.length()).lookingAt()) {
            // "$5m" and "5m visitors" are millions, and "5m" is metres.
            unit = Unit.named("m");
            scale = null;
        }
        Matcher named = UNIT.matcher(text).region(end, text.length());
        if (unit == null && named.lookingAt()) {
            unit = Unit.named(
                    named.group(1) != null ? "%" : named.group(2) != null ? "°" + named.group(2) : named.group(3));
            end = unit == null ? end : named.end();
        }
        boolean pronoun = found.group("number").equalsIgnoreCase("one") && unit == null && scale == null;
        if (pronoun
                || (unit == null
                        && NOT_A_FIGURE.matcher(text).region(end, text.length()).lookingAt())) {
            return null;
        }
        BigDecimal size = first.scaleByPowerOfTen(power(scale));
        double value = found.group("minus") == null ? size.doubleValue() : -size.doubleValue();
        double slack =
                found.group("about") != null ? ABOUT * size.doubleValue() : rounding(size, unit != null, scale != null);
        double low = value - slack;
        double high =
                (last == null ? value : last.scaleByPowerOfTen(power(scale)).doubleValue()) + slack;
        Matcher open = OPEN_END.matcher(text).region(end, text.length());
        boolean opened = open.lookingAt();
        end = opened ? open.end() : end;
        if (found.group("more") != null || found.group("least") != null || (opened && open.group(1) == null)) {
            // "Over 12 weeks" may be the whole of them.
            boolean strict = found.group("more") != null
                    && !(unit != null && unit.dimension().equals("time"));
            low = strict ? Math.nextUp(value) : value;
            high = Double.POSITIVE_INFINITY;
        } else if (found.group("less") != null || found.group("most") != null || opened) {
            high = found.group("less") != null ? Math.nextDown(value) : high;
            low = Double.NEGATIVE_INFINITY;
        }
        return new Quantity(
                text.substring(found.start(), end),
                end,
                value,
                low,
                high,
                unit,
                unit == null ? counted(text, end) : "");
    }

    private static String counted(String text, int end) {
        Matcher next = NEXT_WORD.matcher(text).region(end, text.length());
        return next.lookingAt() && !ContentWords.isFunctionWord(next.group(1)) ? next.group(1) : "";
    }

    /** Half of the last digit shown. A count is exact, unless it is in round thousands. */
    private static double rounding(BigDecimal size, boolean measured, boolean scaled) {
        double value = size.doubleValue();
        double half = 0.499 * size.ulp().doubleValue();
        if (scaled) {
            return Math.min(half, ABOUT * value);
        }
        if (value >= 1000 && value % 100 == 0) {
            return Math.min(0.499 * size.stripTrailingZeros().ulp().doubleValue(), 0.02 * value);
        }
        return measured || size.scale() > 0 ? Math.min(half, ABOUT * value) : 0;
    }

    private static int power(@Nullable String scale) {
        int power = 0;
        for (String word :
                scale == null ? new String[0] : scale.toLowerCase(Locale.ROOT).split(" ", -1)) {
            power += switch (word) {
                case "hundred" -> 2;
                case "thousand", "k" -> 3;
                case "lakh" -> 5;
                case "million", "mn", "m" -> 6;
                case "crore" -> 7;
                case "billion", "bn" -> 9;
                case "trillion" -> 12;
                default -> 0;
            };
        }
        return power;
    }

    /** Null for what only looks like a number, such as the version 1.2.3. */
    private static @Nullable BigDecimal number(String written) {
        if (!Character.isDigit(written.charAt(0))) {
            return spelt(written.toLowerCase(Locale.ROOT));
        }
        String digits = written.replace(" ", "").replaceFirst("^10\\^", "1E");
        if (GROUPED.matcher(digits).matches()) {
            digits = digits.replace(",", "");
        } else if (GROUPED_BY_STOPS.matcher(digits).matches()) {
            digits = digits.replace(".", "");
        }
        digits = digits.replace(',', '.');
        return DECIMAL.matcher(digits).matches() ? new BigDecimal(digits) : null;
    }

    private static BigDecimal spelt(String words) {
        long thousands = 0;
        long rest = 0;
        for (String word : words.split("[- ]", -1)) {
            switch (word) {
                case "and" -> {}
                case "a" -> rest = 1;
                case "hundred" -> rest *= 100;
                case "thousand" -> {
                    thousands += rest * 1000;
                    rest = 0;
                }
                default -> rest += ContentWords.valueOf(word);
            }
        }
        return BigDecimal.valueOf(thousands + rest);
    }
}
