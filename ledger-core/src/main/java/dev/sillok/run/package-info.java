/** A run: its claims and snapshots, admission by cutoff, and the driving of every claim's case to its end. */
@NullMarked
package dev.sillok.run;

import org.jspecify.annotations.NullMarked;
