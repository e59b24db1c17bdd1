/** Words the spans of a passage as their source means them: by row and column, under their headings, from their speaker. Start at {@link dev.sillok.check.context.InContext}. */
@NullMarked
package dev.sillok.check.context;

import org.jspecify.annotations.NullMarked;
