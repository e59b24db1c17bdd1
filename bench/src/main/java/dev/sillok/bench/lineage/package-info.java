/** Measures the groups of {@code sillok lineage} against labelled pairs, and its time against the number of sources. */
@NullMarked
package dev.sillok.bench.lineage;

import org.jspecify.annotations.NullMarked;
