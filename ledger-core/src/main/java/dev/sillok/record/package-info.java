/** What a Sillok ledger holds: every event, the values in it, and the streams that it belongs to. Nothing here decides
 * anything, so a ledger can be read and verified whatever rules wrote it. */
@NullMarked
package dev.sillok.record;

import org.jspecify.annotations.NullMarked;
