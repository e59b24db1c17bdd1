/** Turns the bytes of a web page, a PDF, a Word file or plain text into a source, or into a named state. */
@NullMarked
package dev.sillok.documents;

import org.jspecify.annotations.NullMarked;
