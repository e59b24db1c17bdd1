package dev.sillok.text;

import dev.sillok.text.grammar.Parse;
import dev.sillok.text.grammar.Tag;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How a table's figures are to be read, as "in thousands of dollars" or "(£m)" says.
 *
 * @param power of ten
 * @param unit a currency's sign or the words of a unit, or empty
 * @param except the stems of the rows and columns that it does not hold for
 */
public record Scale(int power, String unit, Set<String> except) {
    private static final List<String> WORDS = List.of("thousand", "million", "billion", "trillion");
    private static final String CURRENCY =
            "(?:[A-Z]{1,2}(?=\\$))?\\p{Sc}|(?-i:USD|EUR|GBP|JPY|CNY|RMB|CHF|CAD|AUD|NZD|SEK|NOK|DKK|PLN|INR|KRW|ZAR|BRL|MXN|HKD|SGD)";
    private static final String NAME = "(thousand|million|billion|trillion)s?";
    private static final String SHORT = "(['’]?000s?|k|mn?|mm|bn?)";

    /** Its groups are a currency before it, the scale, and a unit after it. */
    private static final List<Pattern> FORMS = Stream.of(
                    "(?:(" + CURRENCY + "|dollars|pounds|euros),? )?\\bin " + NAME
                            + "(?: of ((?:US |U\\.S\\. )?[\\p{L}\\p{Sc}]++)| (" + CURRENCY + ")(?!\\w))?",
                    "(?<![\\w.,])(" + CURRENCY + ") ?" + NAME + "\\b()()",
                    "(?<![\\w.,])(" + CURRENCY + ") ?" + SHORT + "(?!\\w)()()",
                    "(?:^|[(\\[]|, )()" + NAME + "(?: (?:of )?([\\p{L}\\p{Sc}]++))?()(?=[)\\],]|$)",
                    "(?:[(\\[]|, |\\bin |^)()(['’]?000s?|[mb]n)(?: ([\\p{L}\\p{Sc}]++))?()(?=[)\\],.]|$)",
                    "[(\\[]()([kmb])(" + CURRENCY + ")()[)\\]]")
            .map(form -> Pattern.compile(form, Pattern.CASE_INSENSITIVE))
            .toList();

    private static final Pattern SHORT_HINT = Pattern.compile("(?i)(?:\\p{Sc}|(?-i:[A-Z]{3})) ?[kmb]|[(\\[][kmb]");

    /** A scale that is given as "£m" stands in a label or in brackets, and not in a longer sentence. */
    private static final int LONGEST_LABEL = 80;

    private static final Pattern OF_FIGURES = Pattern.compile(
            "(?i)^\\W{0,3}(?:[(\\[]|in |(?:notes?|units?|table)\\b)|\\b(?:figures|amounts|values|numbers|sums|totals|data|stated|expressed|shown|given|presented|reported)\\b|[)\\]]\\W{0,2}$");

    /** What it takes for "in thousands of homes" to be a scale in a whole sentence. */
    private static final Pattern OF_THINGS = Pattern.compile(
            "(?i)^\\W{0,3}(?:[(\\[]|(?:notes?|units?|table)\\b|in \\w++ of \\w++\\W*+$)|[)\\]]\\W{0,2}$"
                    + "|\\b(?:figures|amounts|values|numbers|sums|totals|data|stated|expressed)(?: (?:are|is|shown|given|presented|reported|below|above)){0,3} in ");

    private static final Pattern EXCEPT = Pattern.compile("(?i)\\bexcept\\b([^)\\]]*+)");

    /** Rates are never scaled, and neither are counts in a table of money. */
    private static final Pattern RATE = Pattern.compile(
            "(?i)%|\\b(?:per (?!year|annum|month|quarter|week|day)|percent|ratio|rate|margin|EPS\\b|year\\b$|notes?$|rank|id\\b"
                    + "|(?:founded|established)$)|^(?:basic|diluted|basic and diluted)$");

    private static final Pattern COUNT =
            Pattern.compile("(?i)\\b(?:number|no\\.|count|headcount|(?:employees|staff)$)");
    private static final Pattern MONEY = Pattern.compile("\\p{Sc}|^[A-Z]{3}$|(?i:dollar|pound|euro)");

    private static final Pattern FIGURE = Pattern.compile(
            "(\\()?([-+])?(\\p{Sc})? ?(\\()?(\\d{1,3}+(?:[, ]\\d{3})++(?:\\.\\d++)?|\\d{1,18}+(?:\\.\\d{1,9}+)?)\\)?");

    public static Optional<Scale> of(String words) {
        for (Pattern form : mayBeIn(words) ? FORMS : List.<Pattern>of()) {
            Matcher found = form.matcher(words);
            if (found.find()) {
                String unit = Stream.of(1, 3, 4)
                        .map(found::group)
                        .filter(group -> group != null && !group.isEmpty())
                        .findFirst()
                        .or(() -> Pattern.compile("\\p{Sc}")
                                .matcher(words)
                                .results()
                                .map(MatchResult::group)
                                .findFirst())
                        .orElse("");
                Matcher except = EXCEPT.matcher(words);
                return Optional.of(new Scale(
                        power(found.group(2)), unit, except.find() ? ContentWords.stems(except.group(1)) : Set.of()));
            }
        }
        return Optional.empty();
    }

    /** Every sentence of every source comes by here, so most must be turned away without a pattern. */
    private static boolean mayBeIn(String words) {
        String lower = words.toLowerCase(Locale.ROOT);
        return lower.contains("thousand")
                || lower.contains("illion")
                || lower.contains("000")
                || ((words.length() <= LONGEST_LABEL
                                || lower.contains("m)")
                                || lower.contains("bn")
                                || lower.contains("k)"))
                        && SHORT_HINT.matcher(words).find());
    }

    /** Whether a sentence is there to give a scale. "It is sold in thousands of shops." is not. */
    public static boolean isStatedBy(String sentence) {
        Scale scale = of(sentence).orElse(null);
        if (scale == null) {
            return false;
        }
        boolean things = !scale.unit.isEmpty() && !MONEY.matcher(scale.unit).find() && sentence.endsWith(".");
        return (things ? OF_THINGS : OF_FIGURES).matcher(sentence).find()
                || (!sentence.endsWith(".") && Parse.tags(sentence).stream().noneMatch(Tag::isFinite));
    }

    /** Whether a scale for the whole table holds for the row or the column of this name. */
    public boolean holdsFor(String name) {
        Set<String> stems = ContentWords.stems(name);
        return !RATE.matcher(name).find()
                && Collections.disjoint(except, stems)
                && !(MONEY.matcher(unit).find() && COUNT.matcher(name).find());
    }

    /**
     * "48,200" in thousands of dollars is "$48.2 million". A cell that is more than a figure stays as it is.
     *
     * @param minus the words for a negative figure, which accounts put in brackets
     */
    public String apply(String cell, String minus) {
        Matcher figure = FIGURE.matcher(cell);
        if (!figure.matches()) {
            return cell;
        }
        BigDecimal value = new BigDecimal(figure.group(5).replaceAll("[, ]", "")).scaleByPowerOfTen(power);
        int thousands = value.signum() == 0 ? 0 : Math.min(WORDS.size(), (value.precision() - value.scale() - 1) / 3);
        String amount = thousands < 2
                ? String.format(
                        Locale.ROOT,
                        "%,." + Math.max(0, value.stripTrailingZeros().scale()) + "f",
                        value)
                : value.scaleByPowerOfTen(-3 * thousands).stripTrailingZeros().toPlainString() + " "
                        + WORDS.get(thousands - 1);
        String sign = figure.group(3) != null ? figure.group(3) : sign();
        boolean negative = figure.group(1) != null || figure.group(4) != null || "-".equals(figure.group(2));
        return (negative ? minus : "") + sign + amount + (sign.isEmpty() && !unit.isEmpty() ? " " + unit : "");
    }

    private String sign() {
        String name = unit.toLowerCase(Locale.ROOT);
        if (unit.codePoints().anyMatch(letter -> Character.getType(letter) == Character.CURRENCY_SYMBOL)) {
            return unit;
        }
        return name.endsWith("dollars") || name.equals("usd")
                ? "$"
                : name.startsWith("eur") ? "€" : name.equals("gbp") || name.equals("pounds") ? "£" : "";
    }

    private static int power(String scale) {
        return switch (Character.toLowerCase(scale.charAt(0))) {
            case 'm' -> 6;
            case 'b' -> 9;
            default -> scale.equalsIgnoreCase("trillion") ? 12 : 3;
        };
    }
}
