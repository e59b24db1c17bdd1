/** Reads and writes the tables of a coherence run: structured claims and gold pairs. */
@NullMarked
package dev.sillok.input.coherence;

import org.jspecify.annotations.NullMarked;
