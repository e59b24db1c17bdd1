/** Starting, resuming and repeating checks. */
@NullMarked
package dev.sillok.app.check;

import org.jspecify.annotations.NullMarked;
