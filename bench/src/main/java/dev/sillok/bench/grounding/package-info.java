/** The training of the judge's heads, and their scores. */
@NullMarked
package dev.sillok.bench.grounding;

import org.jspecify.annotations.NullMarked;
