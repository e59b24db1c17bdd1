/** Sillok as an evaluator of Spring AI. */
@NullMarked
package dev.sillok.springai;

import org.jspecify.annotations.NullMarked;
