/** The client of c2sp.org/tlog-witness: it has an outside party cosign a checkpoint, and trusts nothing it answers. */
@NullMarked
package dev.sillok.ledger.witness;

import org.jspecify.annotations.NullMarked;
