/**
 * Structured claims and the identity decisions about them, as they are recorded. A run's rows are in the streams
 * {@code corpus/RUN/PART}, one commit each, and its merges in {@code merges/RUN}.
 */
@NullMarked
package dev.sillok.corpus;

import org.jspecify.annotations.NullMarked;
