/** How long a cited report takes to check, the first time and again. */
@NullMarked
package dev.sillok.bench.report;

import org.jspecify.annotations.NullMarked;
