/** Checks a whole ledger or bundle from its bytes alone: chain, signatures, rules, content and checkpoints. */
@NullMarked
package dev.sillok.verify;

import org.jspecify.annotations.NullMarked;
