/** A corpus of structured claims as it is submitted, and the aggregates that record its rows and its merges. */
@NullMarked
package dev.sillok.coherence;

import org.jspecify.annotations.NullMarked;
