/** How two runs differ, and which verdicts a change in the sources touches. Nothing here is recorded. */
@NullMarked
package dev.sillok.diff;

import org.jspecify.annotations.NullMarked;
