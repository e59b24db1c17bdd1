/** Cuts sources into sentences, and finds among them the passages that bear on a statement. */
@NullMarked
package dev.sillok.retrieval;

import org.jspecify.annotations.NullMarked;
