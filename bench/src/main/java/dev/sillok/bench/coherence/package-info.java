/** Times the coherence projection beside an SQL self-join, and on shapes that are made to hurt it. */
@NullMarked
package dev.sillok.bench.coherence;

import org.jspecify.annotations.NullMarked;
