package dev.sillok.evaluation;

import java.util.List;

/**
 * The right answer for one claim.
 *
 * @param evidenceSets each is one valid answer, as indexes into the evidence; with none, all of the evidence is wanted
 */
public record GoldClaim(String id, Label label, List<Excerpt> evidence, List<List<Integer>> evidenceSets) {
    public enum Label {
        SUPPORTED,
        PARTIAL,
        CONTRADICTED,
        CONFLICTING,
        UNRESOLVED,
        /** Contradicted or unresolved; the labeller did not say which. */
        NOT_SUPPORTED
    }

    /** Words of the source that has this id. */
    public record Excerpt(String source, String quote) {}
}
