/** Reproducing a run from the ledger alone: its report, and if asked, every decision of its loop. */
@NullMarked
package dev.sillok.replay;

import org.jspecify.annotations.NullMarked;
