/** Reads a source as a run of statements, each with its speaker, its date and its modality. */
@NullMarked
package dev.sillok.check.statements;

import org.jspecify.annotations.NullMarked;
