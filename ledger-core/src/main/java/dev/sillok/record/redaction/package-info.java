/** Removing content for good, while the entries that name it stay and still verify. */
@NullMarked
package dev.sillok.record.redaction;

import org.jspecify.annotations.NullMarked;
