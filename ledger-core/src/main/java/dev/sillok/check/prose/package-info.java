/**
 * Contradictions in prose. An index proposes pairs of sentences, code settles whether they are about one thing at one time, and
 * the judge and its critics whether they disagree.
 */
@NullMarked
package dev.sillok.check.prose;

import org.jspecify.annotations.NullMarked;
