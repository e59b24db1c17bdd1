/** The ports that a plug-in implements, and the values that pass through them. No port sees the ledger. */
@NullMarked
package dev.sillok.circuit;

import org.jspecify.annotations.NullMarked;
