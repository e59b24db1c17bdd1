/** The bare model's side of a head-to-head. */
@NullMarked
package dev.sillok.app.evaluation;

import org.jspecify.annotations.NullMarked;
