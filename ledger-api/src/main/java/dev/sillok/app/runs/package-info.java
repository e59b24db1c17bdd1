/** Reading and writing runs of either kind, with their drafts and waivers. */
@NullMarked
package dev.sillok.app.runs;

import org.jspecify.annotations.NullMarked;
