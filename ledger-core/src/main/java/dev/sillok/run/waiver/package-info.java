/** A reviewer's decision that a finding is not to fail a gate. It changes no verdict. */
@NullMarked
package dev.sillok.run.waiver;

import org.jspecify.annotations.NullMarked;
