package dev.sillok.text;

/**
 * A date as precise as it is written: a field that is not given is 0.
 *
 * @param until the last year of a span such as "2017 to 2022" or "since 2017"; otherwise the same as {@code year}
 * @param loose whether it only bounds the time, as "before May 2020" and "the 1990s" do
 */
public record Moment(String text, int year, int until, int month, int day, boolean loose) {
    /** Whether no field that both give differs. */
    public boolean agreesWith(Moment other) {
        return sameYear(other) && same(month, other.month) && same(day, other.day);
    }

    /** Whether the other gives this date's finest field, and none differs. News leaves out the year. */
    public boolean isGivenBy(Moment other) {
        boolean fine = day > 0 ? other.day > 0 : month > 0 ? other.month > 0 : other.year > 0;
        return fine && agreesWith(other);
    }

    public boolean sameYear(Moment other) {
        return year == 0 || other.year == 0 || (year <= other.until && other.year <= until);
    }

    private static boolean same(int one, int other) {
        return one == 0 || other == 0 || one == other;
    }
}
