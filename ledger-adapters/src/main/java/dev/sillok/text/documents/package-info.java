/**
 * Turns the bytes of a web page, a PDF, a Word file or plain text into a source, or into a named state. {@link
 * dev.sillok.text.documents.Documents} picks the reader, and each reader writes its text into a {@code Draft}.
 *
 * <ul>
 *   <li>HTML: {@code Page} makes of it what a browser shows, and {@code Flow} cuts that into blocks. {@code WholePage}
 *       writes them all, for a report. {@code WebPage} writes a source's: {@code Comments} and {@code MainText} pick the
 *       article, and {@code PageHead} and {@code Dateline} say what it is and when it appeared.
 *   <li>{@code Pdf}: glyphs make pieces, lines and sheets, which {@code Margins}, {@code Columns} and {@code Paragraphs}
 *       put in reading order.
 *   <li>{@code Docx}, with its parts and styles.
 * </ul>
 */
@NullMarked
package dev.sillok.text.documents;

import org.jspecify.annotations.NullMarked;
