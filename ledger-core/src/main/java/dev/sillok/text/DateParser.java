package dev.sillok.text;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.time.DateTimeException;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The ways in which dates are written. A whole value may be spelt almost anyhow, while running text needs narrower
 * patterns, or any three numbers would be a date. Each pattern only picks out the parts, and {@link WrittenDate} reads
 * them. The order of day and month is left to the caller.
 */
public final class DateParser {
    // A whole value.
    private static final Pattern WEEKDAY =
            Pattern.compile("^(MON|TUES?|WED(NES)?|THU(RS?)?|FRI|SAT(UR)?|SUN)(DAY)?\\b");
    private static final Pattern ORDINAL = Pattern.compile("(?<=\\d)(ST|ND|RD|TH)\\b( OF\\b)?");
    private static final Pattern SEPARATOR = Pattern.compile("[ ,./年月日년월일-]+");
    private static final Pattern NUMERIC = Pattern.compile("(\\d\\d?)[-./] ?(\\d\\d?)[-./] ?(\\d{4})");
    private static final Pattern DATE_LIKE = Pattern.compile("(?=.*\\d{4})(?:\\d+[-./年년] ?\\d+[-./月월] ?\\d+[日일]?"
            + "|(?=.*(?i:May|" + Months.ABBREVIATIONS + ")).{8,32})");
    private static final Pattern WITH_TIME = Pattern.compile(
            "(?<day>.+?)(?:T|,? (?:at )?)(?<hour>\\d\\d?):(?<minute>\\d\\d)"
                    + "(?::(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,9}))?)?"
                    + " ?(?:(?<half>[ap])\\.?m\\.?)? ?(?:Z|UTC|GMT)? ?(?<offset>[+-]\\d\\d?(?::?\\d\\d)?)?",
            Pattern.CASE_INSENSITIVE);

    // An English sentence. The first test spares nearly every place in it the rest.
    private static final String DAY = "(?:[12]\\d|3[01]|0?[1-9])(?!\\d|[.,]\\d)";
    private static final String NTH = "(?:st|nd|rd|th)?";
    private static final String YEAR = "((?:1\\d|20)\\d\\d)(?!\\d|[.,]\\d)";
    private static final String MONTH = "(" + Months.NAMES + "|(?:" + Months.ABBREVIATIONS + ")\\.?)(?![a-z])";
    private static final Pattern IN_SENTENCE = Pattern.compile("(?=[\\dJFMASOND])(?<![A-Za-z\\d$€£¥₹]|\\d[.,])(?:"
            + YEAR + "[-/年]([01]?\\d)[-/月](" + DAY + ")"
            + "|(" + DAY + "|\\d\\d?(?=\\.))[/.](\\d\\d?)[/.]" + YEAR
            + "|(?:(" + DAY + ")" + NTH + " (?:of )?)?" + MONTH + "(?: (" + DAY + ")" + NTH + ")?(?:,? (?:of )?" + YEAR
            + ")?"
            + "|" + YEAR + "(?:(s)|(?:[-–/]| to | until | [-–] )" + YEAR + "|[-–/](\\d\\d)(?!\\d))?)");

    /** The last three groups of {@link #IN_SENTENCE} are the ends of "1990s", "2017 to 2022" and "2017-22". */
    private static final int DECADE = 12;

    // A web page's metadata or byline, in any language.
    private static final String RECENT_YEAR = "((?:19|20)\\d\\d)";
    private static final String WORD = "(\\p{L}{3,10}+)\\.?";
    private static final List<Pattern> IN_PAGE = Stream.of(
                    RECENT_YEAR + "(?:[-/.]|[年년] ?)(\\d\\d?)(?:[-/.]|[月월] ?)(\\d\\d?)",
                    "^" + RECENT_YEAR + "(\\d\\d)(\\d\\d)",
                    "(\\d\\d?)\\. ?(\\d\\d?)\\. ?" + RECENT_YEAR,
                    "(?<![.])(\\d\\d)\\.(\\d\\d)\\.([0-3]\\d)(?![.])",
                    "(\\d\\d?)(?:st|nd|rd|th|er|\\.)?[ -]?(?:de |of )?" + WORD + ",?[ -](?:del? )?" + RECENT_YEAR,
                    "(?<!\\p{L})" + WORD + " (\\d\\d?)" + NTH + ",? " + RECENT_YEAR,
                    "(\\d\\d?)[/-](\\d\\d?)[/-]" + RECENT_YEAR)
            .map(form -> Pattern.compile("(?<!\\d)" + form + "(?!\\d)"))
            .toList();
    private static final Pattern TIMESTAMP = Pattern.compile(
            "(\\d{4}-\\d\\d-\\d\\d[T ]\\d\\d:\\d\\d(?::\\d\\d)?)(?:\\.\\d++)? ?(Z|[+-]\\d\\d:?\\d\\d)?");
    private static final Pattern IN_URL =
            Pattern.compile("(?<=[/_-])(20\\d\\d|199\\d)([/-]?)([01]\\d)\\2([0-3]\\d)(?=[/_.-]|$)");

    /**
     * A date within a text.
     *
     * @param lastYear the end of a span of years; otherwise the date's own year
     */
    public record Match(int start, String text, WrittenDate date, int lastYear) {
        int end() {
            return start + text.length();
        }
    }

    private DateParser() {}

    /**
     * Reads a value that is a year, a month or a day. Empty if it is none.
     *
     * @throws DateTimeException if it lacks only a full year
     */
    public static Optional<WrittenDate> date(String value) {
        String bare = WEEKDAY.matcher(tidy(value).toUpperCase(Locale.ROOT)).replaceFirst("");
        bare = ORDINAL.matcher(bare).replaceFirst("").replaceFirst("^(\\d{4})(\\d\\d)(\\d\\d)$", "$1-$2-$3");
        List<String> parts =
                SEPARATOR.splitAsStream(bare).filter(part -> !part.isEmpty()).toList();
        String shape = parts.stream().map(DateParser::shape).collect(joining());
        return switch (shape) {
            case "Y", "Yn", "YM", "nY", "MY", "Ynn", "YMn", "nMY", "MnY", "nnY" ->
                Optional.of(WrittenDate.of(parts, Months::english))
                        .filter(date -> date.month() > 0 || !shape.contains("M"));
            case "nnn", "nMn", "Mnn", "Mn" -> throw new DateTimeException("write the year with four digits");
            default -> Optional.empty();
        };
    }

    /** Y is a year, n a day or a month as a number, and M a month by name. */
    private static String shape(String part) {
        if (part.matches("\\d{4}")) {
            return "Y";
        }
        if (part.matches("\\d\\d?")) {
            return "n";
        }
        return part.matches("[A-Z]{3,}") ? "M" : "?";
    }

    /** Reads only a value such as 3/4/2024, the form that a spreadsheet writes in its locale's order. */
    public static Optional<WrittenDate> numericDate(String value) {
        Matcher numeric = NUMERIC.matcher(value);
        return numeric.matches() ? Optional.of(read(numeric, 3, Months::english)) : Optional.empty();
    }

    /** Whether a value has three numbers or a month's name, and so cannot be a quantity as 3.2020 can. */
    public static boolean looksLikeADate(String value) {
        return DATE_LIKE.matcher(value).matches();
    }

    /**
     * Reads a value that is a day and a time, in UTC unless it has an offset. Empty if it is not.
     *
     * @throws DateTimeException if there is no such time, or its day is ambiguous
     */
    public static Optional<OffsetDateTime> dateTime(String value) {
        Matcher timed = WITH_TIME.matcher(tidy(value));
        if (!timed.matches()) {
            return Optional.empty();
        }
        String offset = requireNonNullElse(timed.group("offset"), "Z").replaceFirst("^(.)(\\d:)", "$10$2");
        return date(timed.group("day")).map(date -> {
            if (date.precision() != ChronoUnit.DAYS) {
                throw new DateTimeException("a time needs a day");
            }
            return date.firstDay().atTime(time(timed)).atOffset(ZoneOffset.of(offset));
        });
    }

    private static LocalTime time(Matcher timed) {
        int hour = Integer.parseInt(timed.group("hour"));
        if (timed.group("half") != null) {
            if (hour > 12) {
                throw new DateTimeException("an hour past 12 takes no am or pm");
            }
            hour = hour % 12 + (timed.group("half").equalsIgnoreCase("p") ? 12 : 0);
        }
        String nanos = requireNonNullElse(timed.group("fraction"), "") + "000000000";
        return LocalTime.of(
                hour,
                Integer.parseInt(timed.group("minute")),
                Integer.parseInt(requireNonNullElse(timed.group("second"), "0")),
                Integer.parseInt(nanos.substring(0, 9)));
    }

    /** With one kind of space and one kind of dash. */
    public static String tidy(String value) {
        return value.replaceAll("[\\s\\p{Z}]+", " ")
                .replaceAll("[\\p{Pd}\\u2212]", "-")
                .strip();
    }

    /** Whatever may be a date in an English sentence, down to a lone month or year. */
    static Stream<Match> inSentence(String sentence) {
        return IN_SENTENCE.matcher(sentence).results().map(found -> {
            WrittenDate date = read(found, DECADE - 1, name -> Months.english(name.substring(0, 3)));
            return new Match(found.start(), found.group(), date, lastYear(found, date.year()));
        });
    }

    private static int lastYear(MatchResult found, int year) {
        if (found.group(DECADE) != null) {
            return year + 9;
        }
        if (found.group(DECADE + 1) != null) {
            return Math.max(year, Integer.parseInt(found.group(DECADE + 1)));
        }
        String lastDigits = found.group(DECADE + 2);
        return lastDigits == null ? year : year + Math.floorMod(Integer.parseInt(lastDigits) - year, 100);
    }

    /** Whatever may be a full day in a page's words, in the order written. A word that is no month gives month 0. */
    public static Stream<Match> inPage(String words) {
        return IN_PAGE.stream()
                .flatMap(form -> form.matcher(words).results())
                .sorted(comparingInt(MatchResult::start))
                .map(found -> {
                    WrittenDate date = read(found, 3, Months::inAnyLanguage);
                    return new Match(found.start(), found.group(), date, date.year());
                });
    }

    /** The first ISO timestamp in a page's words, to the second, as {@link #dateTime} reads it. */
    public static Optional<String> timestampIn(String words) {
        Matcher stamp = TIMESTAMP.matcher(words);
        return stamp.find() ? Optional.of(stamp.group(1) + requireNonNullElse(stamp.group(2), "")) : Optional.empty();
    }

    /** The days in a URL, each spelt like 2024-03-04. */
    public static Stream<String> inUrl(String url) {
        return IN_URL.matcher(url).results().map(day -> day.group(1) + "-" + day.group(3) + "-" + day.group(4));
    }

    private static WrittenDate read(MatchResult found, int groups, ToIntFunction<String> monthNames) {
        return WrittenDate.of(
                IntStream.rangeClosed(1, groups)
                        .mapToObj(found::group)
                        .filter(Objects::nonNull)
                        .toList(),
                monthNames);
    }
}
