/** Who may record what, and where. One statement of the rules serves both an append and the verifying of history. */
@NullMarked
package dev.sillok.record.authority;

import org.jspecify.annotations.NullMarked;
