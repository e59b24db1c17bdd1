/** Checks a ledger, a bundle, an excerpt or a proof from its bytes alone: chain, signatures, rules, content and checkpoints. */
@NullMarked
package dev.sillok.verify;

import org.jspecify.annotations.NullMarked;
