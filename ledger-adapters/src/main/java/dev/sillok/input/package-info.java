/**
 * Reads the files that a user gives, and checks them before any work starts. A fault is a refusal that names its file,
 * line and field.
 *
 * <p>This package has the entry points: {@link dev.sillok.input.Inputs} for claims or a report with their sources,
 * {@link dev.sillok.input.CaseFiles}, {@link dev.sillok.input.CorpusFiles} and {@link dev.sillok.input.GatesFile}. They
 * call the readers of each feature ({@code sources}, {@code cases}, {@code coherence}; {@code evaluation} is called
 * directly), which share the formats ({@code table}, {@code json}) and the plumbing ({@code values}, {@code files}).
 *
 * <p>What lies inside a document is for {@code text.documents}, and what a report claims is for {@code text.reading}.
 */
@NullMarked
package dev.sillok.input;

import org.jspecify.annotations.NullMarked;
