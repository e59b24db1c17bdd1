/**
 * Hashes, keys, the RFC 6962 tree and the C2SP formats. Nothing here does I/O or knows of a ledger.
 *
 * <p>A signed checkpoint (c2sp.org/tlog-checkpoint) is a note (c2sp.org/signed-note), and each kind of proof is a few
 * lines put in front of one:
 *
 * <pre>
 * checkpoint                 inclusion proof           consistency proof
 *
 * ORIGIN                     c2sp.org/tlog-proof@v1    old SIZE
 * SIZE                       extra BASE64 (optional)   HASH (0 to 63 lines)
 * ROOT                       index POSITION            (empty line)
 * (empty line)               HASH (0 to 63 lines)      CHECKPOINT
 * — NAME BASE64 (1 to 100)   (empty line)
 *                            CHECKPOINT
 * </pre>
 *
 * <p>Every value has one spelling, so what parses prints back to the same bytes. Parsing throws only {@link Malformed}
 * and trusts nothing; checking throws only {@link Unproven}.
 */
@NullMarked
package dev.sillok.ledger.transparency;

import org.jspecify.annotations.NullMarked;
