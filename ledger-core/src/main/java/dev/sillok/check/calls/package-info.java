/** What a run spends on a language model, and the recorded replies that spare a second call. */
@NullMarked
package dev.sillok.check.calls;

import org.jspecify.annotations.NullMarked;
