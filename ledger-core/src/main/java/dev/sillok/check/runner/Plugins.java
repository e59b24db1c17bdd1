package dev.sillok.check.runner;

import dev.sillok.circuit.Caps;
import dev.sillok.circuit.Decomposer;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Provider;
import dev.sillok.circuit.Retriever;
import dev.sillok.run.Web;
import org.jspecify.annotations.Nullable;

/**
 * The parts of the circuit that can be swapped.
 *
 * @param provider what brings a traced claim its sources, if they are not to come as its case file has them
 */
public record Plugins(
        Decomposer decomposer,
        Retriever retriever,
        Judge judge,
        @Nullable Provider provider,
        Web web,
        Caps caps) {}
