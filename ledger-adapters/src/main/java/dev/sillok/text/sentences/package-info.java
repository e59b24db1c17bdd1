/** Cuts a text into blocks, and those into sentences. */
@NullMarked
package dev.sillok.text.sentences;

import org.jspecify.annotations.NullMarked;
