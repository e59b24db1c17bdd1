/** What a system is measured against: gold labels, predictions, the bare model, and the record of a head-to-head. */
@NullMarked
package dev.sillok.evaluation;

import org.jspecify.annotations.NullMarked;
