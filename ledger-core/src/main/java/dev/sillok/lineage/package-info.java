/**
 * Which source takes from which, read off the texts and their imprints with no model. Whether two sources agree is never
 * lineage. All of it is a pure function of the admitted snapshots, in the order in which they came.
 */
@NullMarked
package dev.sillok.lineage;

import org.jspecify.annotations.NullMarked;
