/**
 * A ledger in a folder: an append-only log of commits, an append-only pack of content, and an index that can always be
 * rebuilt from the two.
 *
 * <p>{@link Io}, {@link PrivateFiles} and {@link Turn} serve any other code that keeps files.
 *
 * <p>All I/O goes through {@link java.io.RandomAccessFile}, because interrupting one thread would close a {@code
 * FileChannel} for all of them.
 */
@NullMarked
package dev.sillok.ledger.files;

import org.jspecify.annotations.NullMarked;
