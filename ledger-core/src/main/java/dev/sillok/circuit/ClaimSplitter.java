package dev.sillok.circuit;

import java.util.List;
import java.util.function.Function;

/**
 * Splits a claim into parts that can each be checked alone. {@link #of} makes one from a function. The parts are recorded,
 * so a replay never calls it. It may be called from several threads.
 */
public interface ClaimSplitter {
    /** Of one claim. */
    int MAX_PARTS = 8;

    /** Of one part. */
    int MAX_CHARACTERS = 2_000;

    /** @param name stands in the ledger, and a run can be resumed only under the same one */
    static ClaimSplitter of(String name, Function<String, List<String>> split) {
        return new ClaimSplitter() {
            @Override
            public String version() {
                return name;
            }

            @Override
            public List<String> split(String claim) {
                return split.apply(claim);
            }
        };
    }

    /** A name that changes whenever the result might, such as {@code my-splitter-2}. */
    String version();

    /**
     * Whole sentences that the claim implies; none if it does not come apart. The whole claim is always checked too.
     *
     * @param claim without its markup and citation markers
     */
    List<String> split(String claim);
}
