/** Proposes that two names may be one, from their spelling and use. Its proposals are recorded, so no report runs it. */
@NullMarked
package dev.sillok.coherence.proposals;

import org.jspecify.annotations.NullMarked;
