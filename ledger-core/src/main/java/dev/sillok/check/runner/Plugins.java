package dev.sillok.check.runner;

import dev.sillok.check.cases.ClaimParts;
import dev.sillok.circuit.Caps;
import dev.sillok.circuit.Decomposer;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Provider;
import dev.sillok.circuit.Retriever;
import dev.sillok.record.Rules;
import dev.sillok.run.Web;
import org.jspecify.annotations.Nullable;

/**
 * The parts of the circuit that can be swapped.
 *
 * @param provider what brings a traced claim its sources, if they are not to come as its case file has them
 */
public record Plugins(
        Decomposer decomposer,
        ClaimParts parts,
        Retriever retriever,
        Judge judge,
        @Nullable Provider provider,
        Web web,
        Caps caps) {
    /** As a run records it. Atoms are cached under this name, so other rules never reuse them. */
    public static String nameOf(Decomposer decomposer) {
        return decomposer.version() + "@" + Rules.CURRENT;
    }
}
