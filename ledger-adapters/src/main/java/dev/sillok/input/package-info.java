/**
 * Reads the files that a user gives, and checks them before any work starts. A fault is a refusal that names its file,
 * line and field.
 *
 * <ul>
 *   <li>{@link dev.sillok.input.Inputs} reads claims or a report, and sources. It is as forgiving as it can safely be.
 *   <li>{@link dev.sillok.input.CorpusFiles} reads tables of structured claims, relations and merges.
 *   <li>Case files, gold, predictions, pools and gates are written by programs, and are read strictly.
 * </ul>
 *
 * <p>What lies inside a document is for {@code documents}, and what a report claims is for {@code reading}.
 */
@NullMarked
package dev.sillok.input;

import org.jspecify.annotations.NullMarked;
