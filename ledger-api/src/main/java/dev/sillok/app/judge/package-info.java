/** Choosing and opening the judge that the settings name. */
@NullMarked
package dev.sillok.app.judge;

import org.jspecify.annotations.NullMarked;
