/** How the time and memory of a run of answers grow with its rows. */
@NullMarked
package dev.sillok.bench.answers;

import org.jspecify.annotations.NullMarked;
