/**
 * Scores against gold. Every measure is a function of sums, so each case is looked at once, however many samples are
 * drawn. Inside the package an undefined value is NaN, which spreads by itself; in a report it is null.
 */
@NullMarked
package dev.sillok.evaluation.score;

import org.jspecify.annotations.NullMarked;
