/** A run as it is submitted and recorded: its claims, its snapshots and their atoms, and admission by cutoff. */
@NullMarked
package dev.sillok.run;

import org.jspecify.annotations.NullMarked;
