/**
 * Takes a run's cases to their ends: the threads, the sources in memory and the commits. Start at {@link
 * dev.sillok.check.runner.Circuit}. Nothing here decides a verdict.
 */
@NullMarked
package dev.sillok.check.runner;

import org.jspecify.annotations.NullMarked;
