package dev.sillok.gates;

import static java.util.Objects.requireNonNull;

import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Words;
import dev.sillok.record.manuscript.Place;
import dev.sillok.report.Waiver;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Anything in a report that can fail a gate: a claim's verdict, or a finding of either kind.
 *
 * @param id the same in every run that has it
 * @param rule a finding's rule, or a claim's verdict, or {@code not_checked}
 * @param world a claim's world verdict
 * @param claims the ids of those that it is about
 * @param where the place, as compilers write one; or else the claims' ids
 * @param written a claim's wording in the manuscript, if it was reworded
 * @param waiver the one that covers it
 */
public record Concern(
        String id,
        Nature nature,
        String rule,
        @Nullable Verdict world,
        List<String> claims,
        @Nullable Place place,
        String where,
        String text,
        @Nullable String written,
        @Nullable Waiver waiver) {

    public enum Nature {
        VERDICT,
        /** A claim that ended in an error, or was never weighed. No waiver covers it. */
        UNCHECKED,
        FINDING,
        /** A finding that holds only with an undecided merge. */
        CONDITIONAL
    }

    public boolean isClaim() {
        return nature == Nature.VERDICT || nature == Nature.UNCHECKED;
    }

    public boolean is(Verdict verdict) {
        return rule.equals(Words.of(verdict));
    }

    /** A checked claim under its world verdict, which a waiver covers only if that has not changed. */
    Concern byWorld() {
        return nature != Nature.VERDICT
                ? this
                : new Concern(
                        id,
                        nature,
                        "world " + Words.of(requireNonNull(world)),
                        world,
                        claims,
                        place,
                        where,
                        text,
                        written,
                        waiver != null && waiver.world() == world ? waiver : null);
    }

    /** One line, not yet escaped. */
    public String line() {
        return "%s: %s %s: %s".formatted(where, rule, id, text) + asWritten();
    }

    /** What follows a reworded claim's text, and nothing for any other. */
    public String asWritten() {
        return written == null ? "" : " (written “" + written + "”)";
    }
}
