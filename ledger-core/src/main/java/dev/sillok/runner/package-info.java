/**
 * Takes a run's cases to their ends: the threads, the sources in memory and the commits. Start at {@link
 * dev.sillok.runner.Circuit}. Nothing here decides a verdict.
 */
@NullMarked
package dev.sillok.runner;

import org.jspecify.annotations.NullMarked;
