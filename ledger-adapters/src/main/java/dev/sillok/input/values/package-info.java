/** Checks on single values that all input formats share: texts, ids and times. */
@NullMarked
package dev.sillok.input.values;

import org.jspecify.annotations.NullMarked;
