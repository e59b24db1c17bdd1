package dev.sillok.record;

import dev.sillok.circuit.Verdict;
import java.util.List;

/**
 * One independent origin, and what it says of the claim.
 *
 * @param sources those that speak for it: its originals, or else the sources furthest upstream
 * @param echoes those that were found to retell them
 * @param texts how many sources carry it, near-copies that were not read included
 */
public record Voice(Standing standing, Verdict verdict, List<Integer> sources, List<Integer> echoes, int texts) {

    public enum Standing {
        /** An original record, interview, dataset or observation. */
        ORIGINAL,
        /** A report that stands on its own word, or on a source that it names. */
        REPORT,
        /** It rests on a text that was not seen, on a source that it does not name, or on a circle. */
        HEARSAY,
        RETRACTED
    }

    public boolean isFor() {
        return verdict == Verdict.SUPPORTED || verdict == Verdict.CONFLICTING;
    }

    public boolean isAgainst() {
        return verdict == Verdict.CONTRADICTED || verdict == Verdict.CONFLICTING;
    }
}
