/** Reads a report into claims, each with its place and its citations. Offsets are UTF-16 units until they become places. */
@NullMarked
package dev.sillok.reading;

import org.jspecify.annotations.NullMarked;
