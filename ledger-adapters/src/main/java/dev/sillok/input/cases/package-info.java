/** Reads the layouts of FactCircuit's case files. */
@NullMarked
package dev.sillok.input.cases;

import org.jspecify.annotations.NullMarked;
