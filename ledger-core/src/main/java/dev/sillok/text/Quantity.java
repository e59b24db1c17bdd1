package dev.sillok.text;

import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A figure, and how it compares with another.
 *
 * @param text as written, with its bound and unit
 * @param end where that text ends in its sentence
 * @param per what it is a rate by, such as the month of "$5 a month"
 * @param counted the word after a figure that has no unit, or else empty
 */
public record Quantity(
        String text,
        int end,
        Interval interval,
        @Nullable Unit unit,
        @Nullable Unit per,
        String counted,
        Note note) {
    /** What the words around it add. */
    public enum Note {
        NONE,
        /** It is the size of a fall or a loss, which a table writes with a minus. */
        FALL,
        /** A character in or beside it could not be read, so it may be anything. */
        UNREAD
    }

    /** Writers round what they convert: 390 feet is printed as 120 metres. */
    private static final double CONVERSION = 0.02;

    /** Shares further apart in size than per cent and a fraction, such as ppm, are seldom of one thing. */
    private static final double LIKE_SHARES = 100;

    public double value() {
        return interval.first();
    }

    public boolean isUnread() {
        return note == Note.UNREAD;
    }

    /** Whether it has a limit on one side only. */
    public boolean isOpen() {
        return interval.isOpen();
    }

    /** With what it counts, as in "420 passengers". */
    public String phrase() {
        return text.contains(counted) ? text : text + " " + counted;
    }

    /** The two ends of a range, or else the one number without its bound. */
    public List<Quantity> ends() {
        return interval.ends().stream()
                .map(one -> new Quantity(text, end, one, unit, per, counted, note))
                .toList();
    }

    /** Whether both can be true of one thing. A figure without a unit or a rate is taken to have the other's. */
    public boolean agreesWith(Quantity other) {
        return holds(other, Interval::meets);
    }

    /** Whether a source that gives this has given the claimed figure: "120" gives "more than 100", but not the reverse. */
    public boolean supports(Quantity claimed) {
        return holds(claimed, Interval::implies);
    }

    private boolean holds(Quantity other, BiPredicate<Interval, Interval> relation) {
        if (isUnread() || other.isUnread() || !converts(unit, other.unit) || !converts(per, other.per)) {
            return false;
        }
        if (isPointsBeside(other) || other.isPointsBeside(this)) {
            return false;
        }
        double factor = factorTo(other);
        boolean rounded = Math.abs(StrictMath.log10(factor) - Math.rint(StrictMath.log10(factor))) > 1e-9;
        Interval theirs = rounded ? other.interval.loosened(CONVERSION) : other.interval;
        double offset = offsetTo(other);
        boolean fall = (note == Note.FALL && other.value() < 0) || (other.note == Note.FALL && value() < 0);
        // A temperature may be a level or a change: 1 °C is 33.8 °F, and 1 °C warmer is 1.8 °F warmer.
        return relation.test(interval.converted(factor, offset), theirs)
                || (offset != 0 && rounded && relation.test(interval.converted(factor, 0), theirs))
                || (fall && relation.test(interval.converted(-factor, 0), theirs));
    }

    private static boolean converts(@Nullable Unit one, @Nullable Unit other) {
        return one == null || other == null || one.convertsTo(other);
    }

    private double factorTo(Quantity other) {
        return ratio(unit, other.unit) / ratio(per, other.per);
    }

    private double offsetTo(Quantity other) {
        return unit == null || other.unit == null ? 0 : (unit.zero() - other.unit.zero()) / other.unit.size();
    }

    private static double ratio(@Nullable Unit one, @Nullable Unit other) {
        return one == null || other == null ? 1 : one.size() / other.size();
    }

    /** Whether it is in percentage points or basis points, or just in "points". */
    public boolean isInPoints() {
        return unit == null ? counted.matches("(?i)points?") : unit.convertsTo(Unit.PERCENTAGE_POINT);
    }

    /** The gap between two percentages. */
    public Quantity pointsAbove(Quantity other) {
        double gap = value() - other.value();
        var exact = new Interval(Bound.EXACT, gap, gap, 1e-9);
        return new Quantity(text, end, exact, Unit.PERCENTAGE_POINT, null, "", Note.NONE);
    }

    /** "10 points" may be a score or percentage points, but is never 10%. */
    private boolean isPointsBeside(Quantity other) {
        return unit == null && isInPoints() && Unit.PERCENT.equals(other.unit);
    }

    /** Whether they count or measure alike. Two currencies compare only on the same figure. */
    public boolean isComparableTo(Quantity other) {
        if (isUnread() || other.isUnread()) {
            return false;
        }
        if (unit == null || other.unit == null) {
            return !counted.isEmpty() && countsAlike(other);
        }
        return unit.convertsTo(other.unit) || differsOnlyInUnit(other);
    }

    private boolean countsAlike(Quantity other) {
        return ContentWords.stems(counted).equals(ContentWords.stems(other.counted));
    }

    /** Whether, besides, one could stand in the other's place. 8 hours a day says nothing against 40 hours a week. */
    public boolean isRivalOf(Quantity other) {
        double apart = ratio(unit, other.unit);
        boolean unlike = unit != null && unit.isShare() && Math.max(apart, 1 / apart) > LIKE_SHARES;
        return isComparableTo(other) && ((Objects.equals(per, other.per) && !unlike) || differsOnlyInUnit(other));
    }

    public boolean disagreesWith(Quantity other) {
        return isRivalOf(other) && !agreesWith(other);
    }

    public boolean differsOnlyInUnit(Quantity other) {
        if (value() != other.value() || (per == null) != (other.per == null)) {
            return false;
        }
        if (unit == null || other.unit == null || unit.equals(other.unit)) {
            return !Objects.equals(per, other.per);
        }
        return unit.convertsTo(other.unit) || (unit.isMoney() && other.unit.isMoney());
    }

    /** Whether they have the same number, so that a reader who missed a sign, a bound or a unit would take them for one. */
    public boolean looksLike(Quantity other) {
        if (Math.abs(value()) != Math.abs(other.value())) {
            return false;
        }
        if (unit != null && other.unit != null) {
            return unit.isAkinTo(other.unit);
        }
        if (unit == null && other.unit == null) {
            return counted.isEmpty() || other.counted.isEmpty() || countsAlike(other);
        }
        return isPointsBeside(other) || other.isPointsBeside(this) || value() != other.value();
    }

    /** Whether this is the other in different digits: by another scale, or converted and rounded. */
    public boolean restates(Quantity other) {
        String digits = text.replaceAll("\\D", "");
        String otherDigits = other.text.replaceAll("\\D", "");
        if (digits.isEmpty() || otherDigits.isEmpty() || digits.equals(otherDigits) || !other.isPlain() || !isPlain()) {
            return false;
        }
        if ((unit == null) != (other.unit == null) || !agreesWith(other)) {
            return false;
        }
        Interval converted = other.interval.converted(other.factorTo(this), other.offsetTo(this));
        if (other.factorTo(this) == 1 && other.offsetTo(this) == 0) {
            return value() == other.value();
        }
        return interval.low() <= converted.first() && converted.first() <= interval.high();
    }

    /** Neither a limit nor a range. */
    private boolean isPlain() {
        return !interval.isOpen() && !interval.isRange();
    }
}
