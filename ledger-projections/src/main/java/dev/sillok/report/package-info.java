/**
 * What a run found, as data. {@link dev.sillok.report.Projection} reads it off the run's history, and a class with a
 * plural name builds the record with the singular one. What is read from sources alone, with no run, is here too.
 */
@NullMarked
package dev.sillok.report;

import org.jspecify.annotations.NullMarked;
