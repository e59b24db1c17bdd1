/** Reads CSV and JSON Lines as rows with named columns. A faulty row does not spoil the others. */
@NullMarked
package dev.sillok.input.table;

import org.jspecify.annotations.NullMarked;
