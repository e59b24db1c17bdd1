/** A ledger in plain files, for handing to someone else: {@code entries.jsonl}, {@code checkpoint} and {@code blobs/}. */
@NullMarked
package dev.sillok.ledger.bundle;

import org.jspecify.annotations.NullMarked;
