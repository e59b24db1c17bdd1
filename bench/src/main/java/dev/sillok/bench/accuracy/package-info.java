/** Measures verdicts against the public sets that people have labelled. {@code docs/reference/accuracy.md} has the command. */
@NullMarked
package dev.sillok.bench.accuracy;

import org.jspecify.annotations.NullMarked;
