/**
 * English grammar, by small trained models: where a sentence ends, what part of speech each word is, and which word
 * depends on which. Each is a linear classifier with whole numbers for weights, so it answers alike on every machine.
 */
@NullMarked
package dev.sillok.text.grammar;

import org.jspecify.annotations.NullMarked;
