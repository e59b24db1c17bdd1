/** Saved replies of language models' APIs, whose citations come beside their text. Each is turned into a Markdown report. */
@NullMarked
package dev.sillok.input.replies;

import org.jspecify.annotations.NullMarked;
