/**
 * Reads a report into claims, each with its place and its citations. Offsets are UTF-16 units until they become places.
 *
 * <p>{@link dev.sillok.text.reading.Reading} takes the steps in order. {@code Outline} cuts the text into blocks, {@code
 * Bibliography} takes out the references, {@code Prose} makes sentences of the rest, {@code Passages} makes each a claim
 * or a skipped stretch, and {@code Catalogue} finds the sources that they cite. A page is first written as Markdown by
 * {@code HtmlText}, which, unlike the reader of sources, keeps all of it and where each character stood.
 */
@NullMarked
package dev.sillok.text.reading;

import org.jspecify.annotations.NullMarked;
