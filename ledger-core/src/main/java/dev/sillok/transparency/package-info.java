/** Hashes, keys, the RFC 6962 tree and the C2SP formats. Nothing here does I/O or knows of a ledger. */
@NullMarked
package dev.sillok.transparency;

import org.jspecify.annotations.NullMarked;
