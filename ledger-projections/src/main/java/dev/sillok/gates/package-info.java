/** Holds the findings on a corpus against its gold and the registered thresholds. */
@NullMarked
package dev.sillok.gates;

import org.jspecify.annotations.NullMarked;
