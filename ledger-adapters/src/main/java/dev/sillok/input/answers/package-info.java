/** Reads the answers of a retrieval system, each with its question and contexts, into one submission. */
@NullMarked
package dev.sillok.input.answers;

import org.jspecify.annotations.NullMarked;
