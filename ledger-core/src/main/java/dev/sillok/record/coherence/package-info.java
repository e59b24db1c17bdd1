/** Structured claims and merges as they are stored, and how their names, periods and scopes are read. */
@NullMarked
package dev.sillok.record.coherence;

import org.jspecify.annotations.NullMarked;
