/** Holds the findings of a corpus, or the claims of an extraction, to their gold. */
@NullMarked
package dev.sillok.gates.trials;

import org.jspecify.annotations.NullMarked;
