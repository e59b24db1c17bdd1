/** The one way in, for the command line and for programs: start at {@link dev.sillok.Sillok}. The work is done in {@code dev.sillok.app}. */
@NullMarked
package dev.sillok;

import org.jspecify.annotations.NullMarked;
