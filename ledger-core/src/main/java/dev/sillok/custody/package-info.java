/** What is kept outside the ledger, in the user's own folder: private keys, and the last checkpoint of each ledger. */
@NullMarked
package dev.sillok.custody;

import org.jspecify.annotations.NullMarked;
