/** How the loop's work grows with its sources, and how often it turns to its judge. */
@NullMarked
package dev.sillok.bench.loop;

import org.jspecify.annotations.NullMarked;
