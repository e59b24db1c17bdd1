/** Reads JSON and JSON Lines. A value of the wrong type is refused with its file, line and field. */
@NullMarked
package dev.sillok.input.json;

import org.jspecify.annotations.NullMarked;
