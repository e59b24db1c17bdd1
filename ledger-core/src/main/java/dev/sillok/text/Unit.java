package dev.sillok.text;

/**
 * A unit of measure. Two units convert when they have one dimension, so each currency is a dimension of its own.
 *
 * @param dimension such as {@code length}, {@code length/time} or {@code money euro}; the first word is its family
 * @param size in the base unit of its dimension
 * @param zero where its scale starts, in that base unit; only temperatures start elsewhere than at 0
 */
public record Unit(String dimension, double size, double zero) {
    /** The whole that "half" and "3/4" are parts of. Shares are measured in per cent. */
    public static final Unit WHOLE = new Unit("share", 100, 0);

    public static final Unit PERCENT = new Unit("share", 1, 0);
    public static final Unit PERCENTAGE_POINT = new Unit("share points", 1, 0);

    private static final double DAY_SECONDS = 86_400;

    public boolean isTime() {
        return dimension.equals("time");
    }

    /** A day or longer. */
    boolean isPeriod() {
        return isTime() && size >= DAY_SECONDS;
    }

    boolean isMoney() {
        return dimension.startsWith("money");
    }

    boolean isShare() {
        return dimension.equals(PERCENT.dimension);
    }

    boolean convertsTo(Unit other) {
        return dimension.equals(other.dimension);
    }

    /** Whether a careless writer takes one for the other: miles and miles an hour, or per cent and points. */
    boolean isAkinTo(Unit other) {
        return family().equals(other.family());
    }

    private String family() {
        return dimension.split("[ /*^]", 2)[0];
    }

    Unit times(double factor) {
        return new Unit(dimension, size * factor, zero);
    }

    Unit per(Unit divisor) {
        return new Unit(dimension + "/" + divisor.dimension, size / divisor.size, 0);
    }

    Unit toThe(int power) {
        return power == 1 ? this : new Unit(dimension + "^" + power, StrictMath.pow(size, power), 0);
    }
}
