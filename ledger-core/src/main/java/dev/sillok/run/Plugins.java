package dev.sillok.run;

import dev.sillok.circuit.Decomposer;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Retriever;

/** The parts of the circuit that can be swapped. */
public record Plugins(Decomposer decomposer, Retriever retriever, Judge judge) {}
