package dev.sillok.record.manuscript;

/**
 * A stretch of a manuscript.
 *
 * @param start with {@code end}, in code points of its text
 * @param line like the columns, counted from 1 in the user's file, or in its extracted text if it is a PDF or DOCX
 * @param endColumn just past the last character
 */
public record Place(int start, int end, int line, int column, int endLine, int endColumn) {}
