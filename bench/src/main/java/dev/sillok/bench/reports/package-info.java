/** Measures the reading of reports: how many labelled claims are found, and how the time grows with a report's size. */
@NullMarked
package dev.sillok.bench.reports;

import org.jspecify.annotations.NullMarked;
