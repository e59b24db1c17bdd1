package dev.sillok.text;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One number with its sign and its unit, before any bound or range is read. */
record Figure(int start, boolean negative, Numeral number, Measure measure) {
    /** A hyphen after a letter, a digit or a unit joins, and one after a plus gives a margin. */
    private static final String MINUS =
            "(?<![\\p{L}\\d%°)/+–-])[-–]|(?i:(?<!plus or |plus/|\\d )\\b(?:minus|negative) )";

    private static final String CURRENCY = "(?:US|(?<!\\p{L}))\\$|[€£¥₹]|\\b(?:(?i:USD|EUR|GBP|JPY|CNY|INR|CHF)|Rs)";
    private static final String LEAD = "(" + MINUS + ")?(?:(" + CURRENCY + ")(?:(?<=Rs)\\.)? ?(-)?)?";
    private static final Pattern LEAD_BEHIND = Pattern.compile(LEAD + "$");
    private static final Pattern LEAD_AHEAD = Pattern.compile(LEAD);

    /** More than the longest, "negative US$ ". */
    private static final int LEAD_CHARACTERS = 14;

    private static final Pattern NOT_A_FIGURE = Pattern.compile("[a-zA-Z]|[:/]\\d| ?[ap]\\.?m\\b");

    /** Round thousands in prose are taken to be rounded by no more than this. */
    private static final double ROUND = 0.02;

    private static final double HALF = 0.499;

    /** The figure whose number begins here. Its sign and currency lie no further back than the floor. */
    static @Nullable Figure around(String text, int floor, int at) {
        Matcher lead = LEAD_BEHIND
                .matcher(text)
                .region(Math.max(floor, at - LEAD_CHARACTERS), at)
                .useTransparentBounds(true);
        if (!lead.find() || isInCode(text, lead.start())) {
            return null;
        }
        return read(text, lead, null);
    }

    /** The end of a range, which begins here. It may leave its currency to the start, as in "$5-10m". */
    static @Nullable Figure at(String text, int at, @Nullable Unit currency) {
        Matcher lead = LEAD_AHEAD.matcher(text).region(at, text.length());
        return lead.lookingAt() ? read(text, lead, currency) : null;
    }

    /** As in K2 and COVID-19. */
    private static boolean isInCode(String text, int start) {
        int before = start > 0 && text.charAt(start - 1) == '-' ? start - 2 : start - 1;
        return before >= 0 && text.charAt(before) <= 'z' && Character.isLetter(text.charAt(before));
    }

    private static @Nullable Figure read(String text, Matcher lead, @Nullable Unit implied) {
        Numeral bare = Numeral.at(text, lead.end());
        if (bare == null) {
            return null;
        }
        Unit currency = lead.group(2) == null ? implied : UnitNames.find(lead.group(2));
        Numeral number = bare.withSuffix(text, currency != null || text.startsWith("$", lead.end() - 1));
        Measure measure = Measure.at(text, number.end(), currency);
        return new Figure(lead.start(), lead.group(1) != null || lead.group(3) != null, number, measure);
    }

    int end() {
        return measure.end();
    }

    double value() {
        return negative ? -number.value() : number.value();
    }

    boolean isBare() {
        return measure.unit() == null && measure.per() == null;
    }

    /** An ordinal, a time of day, a code such as 5G, or the pronoun "one". */
    boolean isSomethingElse(String text) {
        boolean score = number.digits().scale() > 0 && text.startsWith("/", end()); // As in 8.6/10.
        return isBare()
                && !score
                && (text.substring(start, end()).equalsIgnoreCase("one")
                        || NOT_A_FIGURE
                                .matcher(text)
                                .region(end(), text.length())
                                .lookingAt());
    }

    /**
     * Half of the last digit shown. A count is exact, unless it is in round thousands.
     *
     * @param inProse prose rounds to 5,300, but a table that gives every digit means them
     */
    double slack(boolean inProse) {
        double size = number.value();
        BigDecimal digits = number.digits();
        double half = HALF * digits.ulp().doubleValue() * number.scale();
        if (number.form() == Numeral.Form.FRACTION) {
            return size * (number.scale() > 1 || isBare() ? Interval.ABOUT : ROUND) / Math.max(1, digits.doubleValue());
        }
        if (number.scale() > 1 || number.form() == Numeral.Form.POWER) {
            return Math.min(half, Interval.ABOUT * size);
        }
        if (size >= 1000 && size % 100 == 0) {
            return inProse ? Math.min(HALF * digits.stripTrailingZeros().ulp().doubleValue(), ROUND * size) : half;
        }
        return measure.unit() != null || digits.scale() > 0 ? Math.min(half, Interval.ABOUT * size) : 0;
    }
}
