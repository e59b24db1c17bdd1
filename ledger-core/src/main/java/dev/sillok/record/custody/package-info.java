/** What is kept outside the ledger, in the user's own folder: private keys, pinned checkpoints and tokens. Founding makes the first keys. */
@NullMarked
package dev.sillok.record.custody;

import org.jspecify.annotations.NullMarked;
