/**
 * Which source takes from which, read off the texts and their imprints with no model. Whether two sources agree is never
 * lineage. All of it is a pure function of the admitted snapshots, in the order in which they came.
 *
 * <p>{@link dev.sillok.check.lineage.Linker} finds the edges: stated ones through {@code Mentions} and {@code Directory}, and
 * shared wording through {@code Copies}. {@code Marks} reads what a source says that it is. {@link
 * dev.sillok.check.lineage.SourceSet} keeps both for a run, and {@link dev.sillok.check.lineage.Groups} sorts sources by origin.
 */
@NullMarked
package dev.sillok.check.lineage;

import org.jspecify.annotations.NullMarked;
