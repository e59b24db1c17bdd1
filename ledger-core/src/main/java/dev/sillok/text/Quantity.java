package dev.sillok.text;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A figure, and the values from {@code low} to {@code high} that it allows for its rounding, bound or range.
 *
 * @param text as written, with its bound and unit
 * @param end where that text ends in its sentence
 * @param counted the word after a figure that has no unit, or else empty
 */
public record Quantity(
        String text,
        int end,
        double value,
        double low,
        double high,
        @Nullable Unit unit,
        String counted) {
    /** Writers round what they convert: 390 feet is printed as 120 metres. */
    private static final double CONVERSION = 0.02;

    /** With what it counts, as in "420 passengers". */
    public String phrase() {
        return (text + " " + counted).strip();
    }

    /** Whether both can be true of one thing. A figure without a unit is taken to be in the other's. */
    public boolean agreesWith(Quantity other) {
        if (unit == null || other.unit == null || unit.equals(other.unit)) {
            return low <= other.high && other.low <= high;
        }
        if (!unit.convertsTo(other.unit)) {
            return false;
        }
        double factor = other.unit.size() / unit.size();
        return low <= other.high * factor * (1 + CONVERSION) && other.low * factor * (1 - CONVERSION) <= high;
    }

    /** Whether they count or measure alike. Two currencies compare only on the same figure. */
    public boolean isComparableTo(Quantity other) {
        if (unit == null || other.unit == null) {
            return !counted.isEmpty() && ContentWords.stems(counted).equals(ContentWords.stems(other.counted));
        }
        return unit.equals(other.unit) || unit.convertsTo(other.unit) || differsOnlyInUnit(other);
    }

    public boolean disagreesWith(Quantity other) {
        return isComparableTo(other) && !agreesWith(other);
    }

    public boolean differsOnlyInUnit(Quantity other) {
        return unit != null
                && other.unit != null
                && value == other.value
                && unit.dimension().equals(other.unit.dimension())
                && !unit.equals(other.unit);
    }

    /** Whether this is the other in different digits: by another scale, or converted and rounded. */
    public boolean restates(Quantity other) {
        String digits = text.replaceAll("\\D", "");
        String otherDigits = other.text.replaceAll("\\D", "");
        if (digits.isEmpty() || otherDigits.isEmpty() || digits.equals(otherDigits) || !other.isPlain() || !isPlain()) {
            return false;
        }
        if (unit == null || other.unit == null || unit.equals(other.unit)) {
            return value == other.value && Objects.equals(unit, other.unit);
        }
        double converted = other.value * other.unit.size() / unit.size();
        return unit.convertsTo(other.unit) && low <= converted && converted <= high;
    }

    /** Neither a bound nor a range. */
    private boolean isPlain() {
        return Math.abs((high - value) - (value - low)) <= 1e-9 * Math.abs(value);
    }
}
