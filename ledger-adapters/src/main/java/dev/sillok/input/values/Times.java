package dev.sillok.input.values;

import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.text.DateParser;
import dev.sillok.text.WrittenDate;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a year, a month, a day or a time as people spell it, in UTC unless it has an offset. A time of day is one
 * instant. Neither the locale nor the time zone of the machine plays a part.
 */
public final class Times {
    /** ISO 8601 with an offset, which may be written +02, +0200 or +02:00. */
    private static final DateTimeFormatter ZONED = new DateTimeFormatterBuilder()
            .append(DateTimeFormatter.ISO_LOCAL_DATE_TIME)
            .parseLenient()
            .appendOffset("+HH", "Z")
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    private static final int MAX_CHARACTERS = 80;
    private static final Pattern CLOCK = Pattern.compile("\\d:\\d\\d(:\\d\\d([.,]\\d)?)?");

    private record Interval(Instant first, Instant last, boolean longerThanADay) {}

    private Times() {}

    /** @throws Refusal if it is no date, or could be either of two */
    public static Instant start(String spelling) {
        return parse(spelling).first();
    }

    /** @throws Refusal if it is no date, or could be either of two */
    public static Instant end(String spelling) {
        return parse(spelling).last();
    }

    /** The same, but a time runs to the end of its last unit: 14:59 takes in 14:59:20. */
    public static Instant through(String spelling) {
        Interval interval = parse(spelling);
        Matcher clock = CLOCK.matcher(spelling);
        if (!interval.first().equals(interval.last()) || !clock.find() || clock.group(2) != null) {
            return interval.last();
        }
        return interval.last()
                .plus(1, clock.group(1) == null ? ChronoUnit.MINUTES : ChronoUnit.SECONDS)
                .minusNanos(1);
    }

    /** The day on which it starts. */
    public static LocalDate day(String spelling) {
        return LocalDate.ofInstant(start(spelling), ZoneOffset.UTC);
    }

    /** When a source counts as published. One dated "2020" may be from December, so a cutoff in June excludes it. */
    public static Instant published(String spelling) {
        Interval interval = parse(spelling);
        return interval.longerThanADay() ? interval.last() : interval.first();
    }

    /** For files that programs write: only ISO 8601 with an offset. */
    public static Instant zoned(String spelling) {
        try {
            return ZONED.parse(spelling.replace(' ', 'T'), Instant::from);
        } catch (DateTimeException e) {
            throw new Refusal(
                    Printable.quote(spelling) + " is not a time with an offset, such as 2026-03-04T15:30:00Z", e);
        }
    }

    private static Interval parse(String spelling) {
        try {
            if (DateParser.tidy(spelling).length() > MAX_CHARACTERS) {
                throw unknown();
            }
            return DateParser.dateTime(spelling)
                    .map(time -> new Interval(time.toInstant(), time.toInstant(), false))
                    .or(() -> DateParser.date(spelling).map(Times::whole))
                    .orElseThrow(Times::unknown);
        } catch (DateTimeException e) {
            throw new Refusal("cannot read the date %s: %s".formatted(Printable.quote(spelling), e.getMessage()), e);
        }
    }

    private static Interval whole(WrittenDate date) {
        var first = date.firstDay().atStartOfDay(ZoneOffset.UTC);
        var last = first.plus(1, date.precision()).minusNanos(1);
        return new Interval(first.toInstant(), last.toInstant(), date.precision() != ChronoUnit.DAYS);
    }

    private static DateTimeException unknown() {
        return new DateTimeException("write it like 2021, 2021-03, 2021-03-04 or 2021-03-04T15:30+01:00");
    }
}
