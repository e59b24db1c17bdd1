/** The ledger's speed beside its peers, and as it grows. {@code docs/reference/ledger-speed.md} gives the commands and figures. */
@NullMarked
package dev.sillok.bench.ledger;

import org.jspecify.annotations.NullMarked;
