/**
 * Read models across runs, in H2. They are disposable: nothing lives only here, and they are rebuilt from the ledger
 * whenever they are missing, stale or changed.
 */
@NullMarked
package dev.sillok.report.views;

import org.jspecify.annotations.NullMarked;
