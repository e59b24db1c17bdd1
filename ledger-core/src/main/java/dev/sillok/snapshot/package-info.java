/** A version of a source as the loop reads it: its text by code point, its atoms, and who put it out when. */
@NullMarked
package dev.sillok.snapshot;

import org.jspecify.annotations.NullMarked;
