/**
 * Where a body of structured claims contradicts itself, and which of that hangs on an identity decision. Nothing here
 * reads a ledger, a clock or a model: an {@link dev.sillok.coherence.scan.Index} and a list of merges fix every finding.
 *
 * <p>Claims that could meet, if every undecided merge were confirmed, form a <em>block</em>. Those of a block that meet
 * as the merges stand form a <em>cell</em>. A block's conflicts are counted in n log n time, and only the ones that
 * are listed are ever built.
 */
@NullMarked
package dev.sillok.coherence.scan;

import org.jspecify.annotations.NullMarked;
