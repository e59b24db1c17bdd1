package dev.sillok.record.coherence;

import dev.sillok.ledger.Canonical;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Text;

/**
 * An object that is a date or a quantity: the stretch of a scale that it allows, given its precision. Two values agree
 * when they are on one scale and their stretches meet.
 */
public record Value(String scale, double low, double high) {
    /** As {@code LOW HIGH SCALE}. Numbers in the entry itself could never be redacted. */
    public Text toText() {
        return Text.of(bound(low) + " " + bound(high) + " " + scale);
    }

    private static String bound(double bound) {
        return Double.isFinite(bound) ? Canonical.number(bound) : String.valueOf(bound);
    }

    /** @throws Damage unless {@link #toText} wrote it */
    public static Value parse(Text stored) {
        String[] parts = stored.value().split(" ", 3);
        try {
            var value = new Value(parts[2], Double.parseDouble(parts[0]), Double.parseDouble(parts[1]));
            if (value.low > value.high) {
                throw new NumberFormatException("its bounds are inverted");
            }
            return value;
        } catch (NumberFormatException | IndexOutOfBoundsException e) {
            throw new Damage("a recorded value is not two bounds and a scale", e);
        }
    }
}
