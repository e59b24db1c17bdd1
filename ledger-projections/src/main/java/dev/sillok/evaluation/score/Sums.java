package dev.sillok.evaluation.score;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Numerators and denominators, in numbered slots, pooled over some cases. */
@SuppressWarnings("EnumOrdinal") // The slots are never stored.
final class Sums {
    private final double[] numerators;
    private final double[] denominators;
    private final Calibration calibration = new Calibration();

    Sums(int slots) {
        numerators = new double[slots];
        denominators = new double[slots];
    }

    static Sums of(List<Sums> parts) {
        var total = new Sums(parts.get(0).numerators.length);
        parts.forEach(total::add);
        return total;
    }

    private void add(Sums other) {
        for (int slot = 0; slot < numerators.length; slot++) {
            count(slot, other.numerators[slot], other.denominators[slot]);
        }
        calibration.add(other.calibration);
    }

    void count(int slot, double numerator, double denominator) {
        numerators[slot] += numerator;
        denominators[slot] += denominator;
    }

    void count(Enum<?> slot, long numerator, long denominator) {
        count(slot.ordinal(), (double) numerator, (double) denominator);
    }

    /** One case, which is left out unless it is among those that the slot is about. */
    void count(Enum<?> slot, boolean hit, boolean among) {
        count(slot.ordinal(), hit && among ? 1 : 0, among ? 1 : 0);
    }

    long numerator(Enum<?> slot) {
        return (long) numerators[slot.ordinal()];
    }

    long denominator(Enum<?> slot) {
        return (long) denominators[slot.ordinal()];
    }

    double ratio(int slot) {
        return numerators[slot] / denominators[slot];
    }

    double ratio(Enum<?> slot) {
        return ratio(slot.ordinal());
    }

    Calibration calibration() {
        return calibration;
    }

    static @Nullable Double orNull(double value) {
        return Double.isNaN(value) ? null : value;
    }
}
