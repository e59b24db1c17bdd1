/** The report that is being checked: where its claims and citations stand in it, and what was left out. */
@NullMarked
package dev.sillok.record.manuscript;

import org.jspecify.annotations.NullMarked;
