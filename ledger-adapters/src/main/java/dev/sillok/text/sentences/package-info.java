/** Cuts a source's blocks into atoms, each with what governs it. Start at {@link dev.sillok.text.sentences.Cutter}. */
@NullMarked
package dev.sillok.text.sentences;

import org.jspecify.annotations.NullMarked;
