package dev.sillok.input.values;

import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Printable;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a year, a month, a day or a time as people spell it, in UTC unless it has an offset. A time of day is one
 * instant. Neither the locale nor the time zone of the machine plays a part.
 */
public final class Times {
    /** ISO 8601 with an offset, which may be written +02, +0200 or +02:00. */
    public static final DateTimeFormatter ZONED = new DateTimeFormatterBuilder()
            .append(DateTimeFormatter.ISO_LOCAL_DATE_TIME)
            .parseLenient()
            .appendOffset("+HH", "Z")
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    private static final int MAX_CHARACTERS = 80;
    private static final Pattern WITH_TIME = Pattern.compile(
            "(?<day>.+?)(?:T|,? (?:at )?)(?<hour>\\d\\d?):(?<minute>\\d\\d)"
                    + "(?::(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,9}))?)?"
                    + " ?(?:(?<half>[ap])\\.?m\\.?)? ?(?:Z|UTC|GMT)? ?(?<offset>[+-]\\d\\d?(?::?\\d\\d)?)?",
            Pattern.CASE_INSENSITIVE);

    private record Stretch(Instant first, Instant last, boolean longerThanADay) {}

    private Times() {}

    /** @throws Refusal if it is no date, or could be either of two */
    public static Instant start(String spelling) {
        return parse(spelling).first();
    }

    /** @throws Refusal if it is no date, or could be either of two */
    public static Instant end(String spelling) {
        return parse(spelling).last();
    }

    /** The day on which it starts. */
    public static LocalDate day(String spelling) {
        return LocalDate.ofInstant(start(spelling), ZoneOffset.UTC);
    }

    /** When a source counts as published. One dated "2020" may be from December, so a cutoff in June excludes it. */
    public static Instant published(String spelling) {
        Stretch stretch = parse(spelling);
        return stretch.longerThanADay() ? stretch.last() : stretch.first();
    }

    public static String tidy(String spelling) {
        return spelling.replaceAll("[\\s\\p{Z}]+", " ")
                .replaceAll("[\\p{Pd}\\u2212]", "-")
                .strip();
    }

    private static Stretch parse(String spelling) {
        String tidy = tidy(spelling);
        try {
            if (tidy.length() > MAX_CHARACTERS) {
                throw WrittenDates.unknown();
            }
            Matcher timed = WITH_TIME.matcher(tidy);
            return timed.matches() ? instant(timed) : whole(WrittenDates.parse(tidy));
        } catch (DateTimeException e) {
            throw new Refusal("cannot read the date %s: %s".formatted(Printable.quote(spelling), e.getMessage()), e);
        }
    }

    private static Stretch whole(WrittenDates.Period period) {
        var first = period.firstDay().atStartOfDay(ZoneOffset.UTC);
        var last = first.plus(1, period.unit()).minusNanos(1);
        return new Stretch(first.toInstant(), last.toInstant(), period.unit() != ChronoUnit.DAYS);
    }

    private static Stretch instant(Matcher timed) {
        WrittenDates.Period period = WrittenDates.parse(timed.group("day"));
        if (period.unit() != ChronoUnit.DAYS) {
            throw new DateTimeException("a time needs a day");
        }
        LocalDate day = period.firstDay();
        String offset = Objects.requireNonNullElse(timed.group("offset"), "Z").replaceFirst("^(.)(\\d:)", "$10$2");
        Instant instant = day.atTime(time(timed)).toInstant(ZoneOffset.of(offset));
        return new Stretch(instant, instant, false);
    }

    private static LocalTime time(Matcher timed) {
        int hour = Integer.parseInt(timed.group("hour"));
        if (timed.group("half") != null) {
            if (hour > 12) {
                throw new DateTimeException("an hour past 12 takes no am or pm");
            }
            hour = hour % 12 + (timed.group("half").equalsIgnoreCase("p") ? 12 : 0);
        }
        String nanos = Objects.requireNonNullElse(timed.group("fraction"), "") + "000000000";
        return LocalTime.of(
                hour,
                Integer.parseInt(timed.group("minute")),
                Integer.parseInt(Objects.requireNonNullElse(timed.group("second"), "0")),
                Integer.parseInt(nanos.substring(0, 9)));
    }
}
