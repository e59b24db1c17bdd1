/**
 * Cuts sources into sentences ({@link dev.sillok.retrieval.Sentences}), and finds among them the passages that bear on a
 * statement ({@link dev.sillok.retrieval.LuceneRetriever}). Reports are cut by the same rules.
 */
@NullMarked
package dev.sillok.retrieval;

import org.jspecify.annotations.NullMarked;
