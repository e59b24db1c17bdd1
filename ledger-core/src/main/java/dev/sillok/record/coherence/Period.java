package dev.sillok.record.coherence;

import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Printable;
import java.time.DateTimeException;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** When a claim holds: a half-open interval of days, counted from 1970, whose missing bounds are open. */
public final class Period {
    public static final Period UNDATED = new Period("", "");

    private static final int YEAR = "2020".length();
    private static final int MONTH = "2020-01".length();

    private final String from;
    private final String to;
    private final int start;
    private final int end;
    private final int sureStart;

    private Period(String from, String to) {
        this.from = from;
        this.to = to;
        this.start = from.isEmpty() ? Integer.MIN_VALUE : firstDay(from);
        boolean sometime = from.equals(to) && from.length() <= MONTH;
        if (to.isEmpty()) {
            this.end = Integer.MAX_VALUE;
        } else {
            this.end = sometime ? lastDay(to) + 1 : firstDay(to);
        }
        if (sometime) {
            this.sureStart = end;
        } else {
            this.sureStart = from.isEmpty() ? start : lastDay(from);
        }
    }

    /**
     * Each bound is {@code 2020}, {@code 2020-03}, {@code 2020-03-04} or empty.
     *
     * @throws Refusal if one is no date, or the interval is inverted
     */
    public static Period of(String from, String to) {
        if (from.isEmpty() && to.isEmpty()) {
            return UNDATED;
        }
        var period = new Period(from, to);
        if (period.start > period.end) {
            throw new Refusal("the interval ends (" + to + ") before it begins (" + from + ")");
        }
        return period;
    }

    /** The first day of a year, a month or a day. */
    public static int firstDay(String date) {
        return (int) parse(date).toEpochDay();
    }

    public static int lastDay(String date) {
        if (date.length() > MONTH) {
            return firstDay(date);
        }
        return (int) parse(date).plusMonths(date.length() == YEAR ? 12 : 1).toEpochDay() - 1;
    }

    private static LocalDate parse(String date) {
        try {
            return LocalDate.parse(date + (date.length() == YEAR ? "-01-01" : date.length() == MONTH ? "-01" : ""));
        } catch (DateTimeException e) {
            throw new Refusal(Printable.quote(date) + " is not a date like 2020, 2020-03 or 2020-03-04", e);
        }
    }

    public String from() {
        return from;
    }

    public String to() {
        return to;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    /**
     * From here to the end it holds however its dates are read: a coarse start may mean its last day. That leaves
     * nothing of a claim that is undated, or that held some time within one year or month.
     */
    public int sureStart() {
        return sureStart;
    }

    public boolean isEmpty() {
        return start == end;
    }

    public boolean holdsOn(int day) {
        return start <= day && day < end;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Period period && from.equals(period.from) && to.equals(period.to);
    }

    @Override
    public int hashCode() {
        return 31 * from.hashCode() + to.hashCode();
    }

    @Override
    public String toString() {
        if (from.isEmpty()) {
            return to.isEmpty() ? "undated" : "until " + to;
        }
        if (to.isEmpty()) {
            return "from " + from;
        }
        return from.equals(to) && !isEmpty() ? "some time in " + from : from + " until " + to;
    }
}
