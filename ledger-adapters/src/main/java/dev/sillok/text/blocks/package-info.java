/** The one reader of Markdown and plain text: it cuts a report or a source into blocks. Start at {@link dev.sillok.text.blocks.Outline}. */
@NullMarked
package dev.sillok.text.blocks;

import org.jspecify.annotations.NullMarked;
