package dev.sillok.check.prose;

import dev.sillok.record.coherence.Period;
import dev.sillok.text.Dates;
import dev.sillok.text.Moment;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The days that a sentence speaks of, counted from 1970, as a half-open interval.
 *
 * @param lasting whether it is a stretch, as in "from 2010 until 2020", and not the date of an event
 * @param first its first date, as a year, a month or a day in ISO form
 */
record Times(int start, int end, boolean lasting, String first) {
    /** A date such as 13/4/2024 is given in both of its readings. */
    private static final int MONTHS = 12;

    private static final String LEAD =
            "(?i)(?:, )?(?:\\b(?:from|until|till|through|to|between|and|since|as of|during|in|on|by|for) )?";

    /** Empty if it names no year. */
    static Optional<Times> of(String sentence) {
        List<Moment> dates = Dates.of(sentence).stream()
                .filter(date -> date.year() > 0 && date.month() <= MONTHS)
                .toList();
        if (dates.isEmpty()) {
            return Optional.empty();
        }
        Moment first = dates.get(0);
        Moment last = dates.get(dates.size() - 1);
        boolean opens = follows(sentence, "from|between|since", first);
        // As in a table, a term may end on the day that the next begins.
        if (follows(sentence, "until|till|to|and", last) && (opens || dates.size() == 1)) {
            return Optional.of(
                    new Times(opens ? firstDay(first) : Integer.MIN_VALUE, firstDay(last), true, iso(first)));
        }
        if (first.until() > first.year()) {
            return Optional.of(new Times(firstDay(first), day(first.until(), 1, 1), true, iso(first)));
        }
        if (opens && dates.size() == 1) {
            return Optional.of(new Times(firstDay(first), Integer.MAX_VALUE, true, iso(first)));
        }
        return Optional.of(new Times(
                dates.stream().mapToInt(Times::firstDay).min().orElseThrow(),
                dates.stream().mapToInt(Times::lastDay).max().orElseThrow() + 1,
                false,
                iso(first)));
    }

    /** Of a year, a month or a day in ISO form. */
    static Optional<Times> said(String date) {
        return date.isEmpty()
                ? Optional.empty()
                : Optional.of(new Times(Period.firstDay(date), Period.lastDay(date) + 1, false, date));
    }

    static boolean lasts(String sentence) {
        return of(sentence).filter(Times::lasting).isPresent();
    }

    boolean overlaps(Times other) {
        return start < other.end && other.start < end;
    }

    /** The sentence as it would be said of any time. */
    static String without(String sentence) {
        String rest = sentence;
        for (Moment date : Dates.of(sentence)) {
            rest = rest.replaceAll(LEAD + Pattern.quote(date.text()) + "(?: on\\b(?! \\w)| onwards?)?,?", "");
        }
        rest = rest.replaceAll(" +(?=[ .,:;])|^\\W+", "");
        return rest.isEmpty() ? sentence : Character.toUpperCase(rest.charAt(0)) + rest.substring(1);
    }

    private static boolean follows(String sentence, String words, Moment date) {
        return Pattern.compile("(?i)\\b(?:" + words + ") " + Pattern.quote(date.text()))
                .matcher(sentence)
                .find();
    }

    private static String iso(Moment date) {
        String day = LocalDate.ofEpochDay(firstDay(date)).toString();
        return day.substring(0, day.length() - (date.month() == 0 ? 6 : date.day() == 0 ? 3 : 0));
    }

    private static int firstDay(Moment date) {
        return day(date.year(), Math.max(1, date.month()), Math.max(1, date.day()));
    }

    private static int lastDay(Moment date) {
        return day(date.year(), date.month() == 0 ? MONTHS : date.month(), date.day() == 0 ? 31 : date.day());
    }

    private static int day(int year, int month, int day) {
        return (int) LocalDate.of(
                        year, month, Math.min(day, YearMonth.of(year, month).lengthOfMonth()))
                .toEpochDay();
    }
}
