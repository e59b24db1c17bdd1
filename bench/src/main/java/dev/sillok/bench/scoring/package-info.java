/** Holds {@code score} and {@code compare} to FactCircuit's results and speed. {@code bench/README.md} has the commands. */
@NullMarked
package dev.sillok.bench.scoring;

import org.jspecify.annotations.NullMarked;
