/** The ledger's speed beside its peers, and as it grows. {@code bench/ledger.md} gives the commands and figures. */
@NullMarked
package dev.sillok.bench.ledger;

import org.jspecify.annotations.NullMarked;
