package dev.sillok.text.reading;

import java.util.List;

/**
 * A sentence without its markup.
 *
 * @param text empty if it has nothing but citations
 * @param closing those of its markers that follow its last word
 */
record ReportSentence(String text, int start, int end, List<Marker> markers, List<Marker> closing) {}
