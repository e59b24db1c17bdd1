/** Writing coherence runs, from rows, from an extraction or from a gates file. */
@NullMarked
package dev.sillok.app.coherence;

import org.jspecify.annotations.NullMarked;
