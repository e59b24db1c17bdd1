/** Reads gold labels, predictions and head-to-head pools. Programs write these, so they are read strictly. */
@NullMarked
package dev.sillok.input.evaluation;

import org.jspecify.annotations.NullMarked;
