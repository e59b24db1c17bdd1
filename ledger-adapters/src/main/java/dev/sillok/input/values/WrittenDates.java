package dev.sillok.input.values;

import static java.time.temporal.ChronoUnit.DAYS;
import static java.time.temporal.ChronoUnit.MONTHS;
import static java.time.temporal.ChronoUnit.YEARS;
import static java.util.stream.Collectors.joining;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.Month;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads a date that has no time of day, by the shape of its parts. */
public final class WrittenDates {
    private static final Pattern WEEKDAY =
            Pattern.compile("^(MON|TUES?|WED(NES)?|THU(RS?)?|FRI|SAT(UR)?|SUN)(DAY)?\\b");
    private static final Pattern ORDINAL = Pattern.compile("(?<=\\d)(ST|ND|RD|TH)\\b( OF\\b)?");
    private static final Pattern SEPARATOR = Pattern.compile("[ ,./年月日년월일-]+");

    public record Period(LocalDate firstDay, ChronoUnit unit) {}

    private WrittenDates() {}

    public static Period parse(String spelling) {
        String bare = WEEKDAY.matcher(spelling.toUpperCase(Locale.ROOT)).replaceFirst("");
        bare = ORDINAL.matcher(bare).replaceFirst("").replaceFirst("^(\\d{4})(\\d\\d)(\\d\\d)$", "$1-$2-$3");
        List<String> parts =
                SEPARATOR.splitAsStream(bare).filter(part -> !part.isEmpty()).toList();
        return switch (parts.stream().map(WrittenDates::shape).collect(joining())) {
            case "Y" -> new Period(date(parts.get(0), "1", "1"), YEARS);
            case "Yn", "YM" -> new Period(date(parts.get(0), parts.get(1), "1"), MONTHS);
            case "nY", "MY" -> new Period(date(parts.get(1), parts.get(0), "1"), MONTHS);
            case "Ynn", "YMn" -> new Period(date(parts.get(0), parts.get(1), parts.get(2)), DAYS);
            case "nMY" -> new Period(date(parts.get(2), parts.get(1), parts.get(0)), DAYS);
            case "MnY" -> new Period(date(parts.get(2), parts.get(0), parts.get(1)), DAYS);
            case "nnY" -> new Period(inEitherOrder(parts.get(2), number(parts.get(0)), number(parts.get(1))), DAYS);
            case "nnn", "nMn", "Mnn", "Mn" -> throw new DateTimeException("write the year with four digits");
            default -> throw unknown();
        };
    }

    static DateTimeException unknown() {
        return new DateTimeException("write it like 2021, 2021-03, 2021-03-04 or 2021-03-04T15:30+01:00");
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

    private static LocalDate inEitherOrder(String year, int one, int other) {
        LocalDate date = LocalDate.of(number(year), Math.min(one, other), Math.max(one, other));
        if (one != other && date.getDayOfMonth() <= 12) {
            throw new DateTimeException("it is ambiguous; write %s or %s"
                    .formatted(date, LocalDate.of(date.getYear(), date.getDayOfMonth(), date.getMonthValue())));
        }
        return date;
    }

    private static LocalDate date(String year, String month, String day) {
        return LocalDate.of(number(year), number(month), number(day));
    }

    private static int number(String part) {
        if (!shape(part).equals("M")) {
            return Integer.parseInt(part);
        }
        return Arrays.stream(Month.values())
                .filter(month -> month.name().startsWith(part))
                .findFirst()
                .orElseThrow(WrittenDates::unknown)
                .getValue();
    }
}
