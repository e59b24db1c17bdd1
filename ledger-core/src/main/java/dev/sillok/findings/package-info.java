/** The table of rules that findings are reported and gated under. */
@NullMarked
package dev.sillok.findings;

import org.jspecify.annotations.NullMarked;
