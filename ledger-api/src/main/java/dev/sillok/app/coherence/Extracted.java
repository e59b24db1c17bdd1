package dev.sillok.app.coherence;

import dev.sillok.coherence.Corpus;
import dev.sillok.report.CoherenceReport;

/**
 * What an extraction made. Its run is a coherence run over these claims.
 *
 * @param unread how many of the rejected rows stand for a piece or a source that was not read
 */
public record Extracted(Corpus corpus, int unread, CoherenceReport report) {}
