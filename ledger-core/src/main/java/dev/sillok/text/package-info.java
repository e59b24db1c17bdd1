/** Reads words, names, quantities and dates out of a sentence, by rule. Pure, and the same in every locale. */
@NullMarked
package dev.sillok.text;

import org.jspecify.annotations.NullMarked;
