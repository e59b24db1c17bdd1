/** What a report's sentence means where it stands: whom it is about, what it answers, and whether it states anything. */
@NullMarked
package dev.sillok.text.discourse;

import org.jspecify.annotations.NullMarked;
