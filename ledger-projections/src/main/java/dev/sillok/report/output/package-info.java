/** Showing values, and getting users' text into a terminal, a page or JSON as text, and as nothing else. */
@NullMarked
package dev.sillok.report.output;

import org.jspecify.annotations.NullMarked;
