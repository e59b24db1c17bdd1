/** Finds the passages that bear on a statement. Start at {@link dev.sillok.check.retrieval.LuceneRetriever}. */
@NullMarked
package dev.sillok.check.retrieval;

import org.jspecify.annotations.NullMarked;
