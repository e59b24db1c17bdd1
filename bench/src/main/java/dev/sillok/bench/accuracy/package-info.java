/** Measures verdicts against the public sets that people have labelled. {@code bench/accuracy/README.md} has the command. */
@NullMarked
package dev.sillok.bench.accuracy;

import org.jspecify.annotations.NullMarked;
