/**
 * A report in words, and its pages for a terminal and in Markdown. Sentences are made plain, and whatever lays them out
 * escapes them, so every format says the same. The same report always gives the same bytes.
 */
@NullMarked
package dev.sillok.format.wording;

import org.jspecify.annotations.NullMarked;
