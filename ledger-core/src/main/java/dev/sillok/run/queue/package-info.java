/** The work that is handed to workers. It is in the ledger, so no queue beside it can lose or invent any. */
@NullMarked
package dev.sillok.run.queue;

import org.jspecify.annotations.NullMarked;
