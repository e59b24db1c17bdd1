package dev.sillok.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the dates of a tidied sentence. */
public final class Dates {
    private static final String MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";
    private static final String MONTH = "(?:January|February|March|April|May|June|July|August|September|October"
            + "|November|December|(?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\\.?)(?![a-z])";
    private static final String DAY = "(?:[12]\\d|3[01]|0?[1-9])(?!\\d|[.,]\\d)";
    private static final String NTH = "(?:st|nd|rd|th)?";
    private static final String YEAR = "(?:1\\d|20)\\d\\d(?!\\d|[.,]\\d)";

    /** The first test spares nearly every place in a sentence the rest. */
    private static final Pattern DATE = Pattern.compile("(?=[\\dJFMASOND])(?<![A-Za-z\\d$€£¥₹]|\\d[.,])(?:"
            + "(?<isoYear>" + YEAR + ")[-/年](?<isoMonth>[01]?\\d)[-/月](?<isoDay>" + DAY + ")"
            + "|(?<one>" + DAY + "|\\d\\d?(?=\\.))[/.](?<two>\\d\\d?)[/.](?<numericYear>" + YEAR + ")"
            + "|(?:(?<dayFirst>" + DAY + ")" + NTH + " (?:of )?)?(?<month>" + MONTH + ")"
            + "(?: (?<dayLast>" + DAY + ")" + NTH + ")?(?:,? (?:of )?(?<monthYear>" + YEAR + "))?"
            + "|(?<year>" + YEAR + ")(?:(?<decade>s)|(?:[-–/]| to | until | [-–] )(?<until>" + YEAR
            + ")|[-–/](?<short>\\d\\d)(?!\\d))?)");

    private static final Pattern LOOSE = Pattern.compile(
            "(?i)\\b(?:before|after|by|until|till|(since)|prior to|around|circa|between|than)(?: the)?(?: \\w+ of| early| late)? $");
    private static final Pattern OF_TIME =
            Pattern.compile("(?i)\\b(?:in|since|until|during|last|next|this|early|late|from|before|after|the)[ -]$");

    /** What follows a figure that counts or measures something. */
    static final Pattern COUNTS = Pattern.compile(" ?%| (?:people|m|km|kg|ft|feet|[a-z]{2,}[a-hj-rtv-z]s)\\b");

    /** What stands before a count, and never before a year. */
    private static final Pattern AMOUNT =
            Pattern.compile("(?i)\\b(?:over|under|(?:more|less|fewer) than|at least|at most|nearly|almost) $");

    private static final int NO_END = 9999;

    private Dates() {}

    /** A date such as 3/4/2024 gives both of its readings. */
    public static List<Moment> of(String sentence) {
        List<Moment> moments = new ArrayList<>();
        Matcher found = DATE.matcher(sentence);
        while (found.find()) {
            if (isDate(found, sentence)) {
                read(found, before(found, sentence), moments);
            }
        }
        return moments;
    }

    /** The sentence with spaces in place of its dates. */
    static String blanked(String sentence) {
        StringBuilder text = new StringBuilder(sentence);
        Matcher found = DATE.matcher(sentence);
        while (found.find()) {
            if (isDate(found, sentence)) {
                text.replace(found.start(), found.end(), " ".repeat(found.end() - found.start()));
            }
        }
        return text.toString();
    }

    /** "Theresa May" and "2000 passengers" are not dates. */
    private static boolean isDate(Matcher found, String sentence) {
        boolean doubtful = found.group().equals(found.group("month"))
                || (found.group("year") != null
                        && (COUNTS.matcher(sentence)
                                        .region(found.end(), sentence.length())
                                        .lookingAt()
                                || AMOUNT.matcher(before(found, sentence)).find()));
        return !doubtful || OF_TIME.matcher(before(found, sentence)).find();
    }

    private static void read(Matcher found, String before, List<Moment> moments) {
        Matcher bound = LOOSE.matcher(before);
        boolean bounded = bound.find();
        boolean loose = bounded || found.group("decade") != null;
        int year = first(found, "isoYear", "numericYear", "monthYear", "year");
        int until = Math.max(year, first(found, "until"));
        if (bounded && bound.group(1) != null) {
            until = NO_END;
        } else if (found.group("decade") != null) {
            until = year + 9;
        } else if (found.group("short") != null) {
            until = year + Math.floorMod(first(found, "short") - year, 100);
        }
        if (found.group("one") != null) {
            moments.add(new Moment(found.group(), year, until, first(found, "two"), first(found, "one"), loose));
            moments.add(new Moment(found.group(), year, until, first(found, "one"), first(found, "two"), loose));
        } else {
            int month = Math.max(first(found, "isoMonth"), month(found.group("month")));
            moments.add(new Moment(
                    found.group(), year, until, month, first(found, "isoDay", "dayFirst", "dayLast"), loose));
        }
    }

    private static int month(@Nullable String name) {
        return name == null ? 0 : MONTHS.indexOf(name.substring(0, 3)) / 3 + 1;
    }

    private static int first(Matcher found, String... groups) {
        for (String group : groups) {
            if (found.group(group) != null) {
                return Integer.parseInt(found.group(group));
            }
        }
        return 0;
    }

    private static String before(Matcher found, String sentence) {
        return sentence.substring(Math.max(0, found.start() - 32), found.start());
    }
}
