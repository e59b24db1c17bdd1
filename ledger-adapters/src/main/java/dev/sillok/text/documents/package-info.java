/**
 * Turns the bytes of a web page, a PDF, a Word file or plain text into a source, or into a named state. {@link
 * dev.sillok.text.documents.Documents} picks the reader, and each reader writes its text into a {@code Draft}.
 *
 * <ul>
 *   <li>{@code WebPage}: {@code Hidden} strips it, {@code Flow} cuts it into blocks, {@code MainText} picks the article,
 *       and {@code PageHead} and {@code Dateline} say what it is and when it appeared.
 *   <li>{@code Pdf}: glyphs make pieces, lines and sheets, which {@code Margins}, {@code Columns} and {@code Paragraphs}
 *       put in reading order.
 *   <li>{@code Docx}, with its parts and styles.
 * </ul>
 */
@NullMarked
package dev.sillok.text.documents;

import org.jspecify.annotations.NullMarked;
