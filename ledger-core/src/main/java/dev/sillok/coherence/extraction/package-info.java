/**
 * Structured claims from text. A language model proposes them, a piece of a source at a time, and code accepts each one
 * whole or rejects it with a reason.
 */
@NullMarked
package dev.sillok.coherence.extraction;

import org.jspecify.annotations.NullMarked;
