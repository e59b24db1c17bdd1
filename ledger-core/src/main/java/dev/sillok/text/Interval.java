package dev.sillok.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/**
 * The values that a figure allows, for its rounding, bound or range.
 *
 * @param first the number as it is written
 * @param last the other end of a range; otherwise the same number
 * @param slack how far rounding may have moved it
 */
public record Interval(Bound bound, double first, double last, double slack) {
    /** How far "about" reaches. */
    static final double ABOUT = 0.1;

    /** How far past its number "nearly" may be. */
    private static final double OVERSHOOT = 0.01;

    /** Fewer digits than a double has, so that 0.07 km is exactly 70 m. */
    private static final MathContext CONVERTED = new MathContext(14);

    double low() {
        return switch (bound) {
            case LESS, AT_MOST, UP_TO, WITHIN -> Double.NEGATIVE_INFINITY;
            case MORE -> Math.nextUp(first);
            case AT_LEAST, PLUS, OVER -> first;
            case ABOUT -> first - reach(first);
            case NEARLY -> first - (first < 0 ? overshoot() : reach(first));
            default -> first - slack;
        };
    }

    double high() {
        return switch (bound) {
            case MORE, AT_LEAST, PLUS, OVER -> Double.POSITIVE_INFINITY;
            case LESS -> Math.nextDown(last);
            case ABOUT -> last + reach(last);
            case NEARLY -> last + (last < 0 ? reach(last) : overshoot());
            default -> last + slack;
        };
    }

    private double reach(double number) {
        return Math.max(slack, ABOUT * Math.abs(number));
    }

    private double overshoot() {
        return Math.min(slack, OVERSHOOT * Math.abs(first));
    }

    public boolean isRange() {
        return first != last;
    }

    boolean isOpen() {
        return Double.isInfinite(low()) || Double.isInfinite(high());
    }

    /** Whether both can be true of one thing. */
    boolean meets(Interval other) {
        return low() <= other.high() && other.low() <= high();
    }

    /** Whether whoever says this has said the other too. */
    boolean implies(Interval claimed) {
        if (bound.mayMeanItsEnds() && ends().stream().anyMatch(end -> !claimed.isOpen() && end.implies(claimed))) {
            return true;
        }
        if (claimed.isRange() && claimed.bound.mayMeanItsEnds()) {
            return false; // "From 40 to 50" needs both of its ends, and no figure between them will do.
        }
        if (claimed.bound == Bound.UP_TO && isOpen()) {
            // It names the most that is reached, which a lower limit does not bear out.
            return Double.isFinite(high()) && ends().get(0).meets(claimed.ends().get(0));
        }
        if (!claimed.isOpen() && bound == Bound.EXACT) {
            return meets(claimed);
        }
        if (claimed.bound == Bound.ABOUT && Double.isInfinite(high())) {
            return ends().get(0).meets(claimed); // Writers say "over 100" of a little more.
        }
        if (claimed.bound == Bound.MORE && bound == Bound.PLUS) {
            return first >= claimed.first;
        }
        // The numbers as written count here: that 5% may be 5.4% does not make it "more than 5%".
        double least = isOpen() ? low() : bound == Bound.NEARLY && claimed.isOpen() ? Math.nextDown(first) : first;
        double most = Double.isInfinite(high()) || bound == Bound.LESS ? high() : last;
        return claimed.low() <= least && (bound == Bound.NEARLY && claimed.isOpen() ? least : most) <= claimed.high();
    }

    /** The numbers that are written, each as a figure of its own. */
    List<Interval> ends() {
        Bound each = bound == Bound.ABOUT ? bound : Bound.EXACT;
        var start = new Interval(each, first, first, slack);
        return isRange() ? List.of(start, new Interval(each, last, last, slack)) : List.of(start);
    }

    /** In another unit. A negative factor turns a range round, and leaves a bound as it is worded. */
    Interval converted(double factor, double offset) {
        if (factor == 1 && offset == 0) {
            return this;
        }
        double one = rounded(first * factor + offset);
        double other = rounded(last * factor + offset);
        return new Interval(bound, Math.min(one, other), Math.max(one, other), slack * Math.abs(factor));
    }

    /** With room for a writer who rounded after converting. */
    Interval loosened(double share) {
        double room = share * Math.abs(first);
        double shift = !isOpen() ? 0 : Double.isFinite(low()) ? -room : room;
        return new Interval(bound, first + shift, last + shift, slack + room);
    }

    private static double rounded(double number) {
        return Double.isFinite(number) ? new BigDecimal(number, CONVERTED).doubleValue() : number;
    }
}
