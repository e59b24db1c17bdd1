package dev.sillok.cli;

import java.io.IOException;

/**
 * Goes past the limit in one row of {@code docs/limits.md}.
 *
 * @param row its first cell
 * @param waits whether it only waits for a time to pass, and so may run beside the others
 */
record LimitCase(String row, boolean waits, Attempt attempt) {
    interface Attempt {
        /** @param limit the figure in the table */
        Outcome goPast(LimitUser user, int limit) throws IOException, InterruptedException;
    }

    /** @param result as the table's last column spells it */
    record Outcome(String result, String message) {}

    static LimitCase limit(String row, Attempt attempt) {
        return new LimitCase(row, false, attempt);
    }

    static LimitCase waiting(String row, Attempt attempt) {
        return new LimitCase(row, true, attempt);
    }
}
