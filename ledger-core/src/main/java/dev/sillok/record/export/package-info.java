/** Writes a bundle of a ledger, with all of its content or only what one run needs. */
@NullMarked
package dev.sillok.record.export;

import org.jspecify.annotations.NullMarked;
