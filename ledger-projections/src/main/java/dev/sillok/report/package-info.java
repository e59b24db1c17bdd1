/** What a run found, as data and in each format. The same history always gives the same bytes. */
@NullMarked
package dev.sillok.report;

import org.jspecify.annotations.NullMarked;
