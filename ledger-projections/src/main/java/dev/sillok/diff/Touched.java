package dev.sillok.diff;

import dev.sillok.circuit.Verdict;
import java.util.List;

/**
 * An earlier verdict that a change in the sources bears on.
 *
 * @param used the changed and vanished sources that its case used
 * @param wouldSearch the first ten of the other new and changed sources that it could now use
 * @param moreToSearch how many there are beyond those
 */
public record Touched(
        String run,
        String claim,
        String text,
        Verdict verdict,
        List<Use> used,
        List<String> wouldSearch,
        int moreToSearch) {
    /** @param source its id in that run */
    public record Use(String source, boolean origin, List<Quoted> quotes) {}

    /** @param stands whether the source still has these words, however they are spaced */
    public record Quoted(String quote, boolean stands) {}
}
