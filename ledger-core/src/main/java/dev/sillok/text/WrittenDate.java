package dev.sillok.text;

import static java.time.temporal.ChronoUnit.DAYS;
import static java.time.temporal.ChronoUnit.MONTHS;
import static java.time.temporal.ChronoUnit.YEARS;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * The fields of a date as it is written, not yet checked against the calendar. A field that is not given is 0.
 *
 * @param eitherOrder whether day and month are two numbers before the year, as in 3/4/2024; the first is in {@code day}
 */
public record WrittenDate(int year, int month, int day, ChronoUnit precision, boolean eitherOrder) {
    /** Tells year, month and day apart, from the numbers and the month's name in their written order. */
    static WrittenDate of(List<String> parts, ToIntFunction<String> monthNames) {
        int year = 0;
        List<Integer> monthThenDay = new ArrayList<>();
        boolean named = false;
        for (String part : parts) {
            if (!Character.isDigit(part.charAt(0))) {
                monthThenDay.add(0, monthNames.applyAsInt(part));
                named = true;
            } else if (part.length() == 4) {
                year = Integer.parseInt(part);
            } else if (!named && monthThenDay.size() == 2) {
                year = 2000 + Integer.parseInt(part);
            } else {
                monthThenDay.add(Integer.parseInt(part));
            }
        }
        if (monthThenDay.size() < 2) {
            return monthThenDay.isEmpty()
                    ? new WrittenDate(year, 0, 0, YEARS, false)
                    : new WrittenDate(year, monthThenDay.get(0), 0, MONTHS, false);
        }
        return named || parts.get(0).length() == 4
                ? new WrittenDate(year, monthThenDay.get(0), monthThenDay.get(1), DAYS, false)
                : new WrittenDate(year, monthThenDay.get(1), monthThenDay.get(0), DAYS, true);
    }

    /** Settles the order of day and month, if it is open. */
    public WrittenDate inOrder(boolean dayFirst) {
        return eitherOrder && !dayFirst
                ? new WrittenDate(year, day, month, precision, false)
                : new WrittenDate(year, month, day, precision, false);
    }

    /** Whether the two orders give two different days. */
    public boolean isAmbiguous() {
        return eitherOrder && day != month && Math.min(day, month) >= 1 && Math.max(day, month) <= 12;
    }

    /** @throws DateTimeException if there is no such day, or it is ambiguous */
    public LocalDate firstDay() {
        if (isAmbiguous()) {
            throw new DateTimeException("it is ambiguous; write %s or %s"
                    .formatted(
                            inOrder(month < day).firstDay(),
                            inOrder(month > day).firstDay()));
        }
        WrittenDate date = inOrder(month <= 12);
        return LocalDate.of(year, precision == YEARS ? 1 : date.month, precision == DAYS ? date.day : 1);
    }
}
