/** Calls to a language model as the ledger keeps them, and the recorded replies that spare a second call. */
@NullMarked
package dev.sillok.calls;

import org.jspecify.annotations.NullMarked;
