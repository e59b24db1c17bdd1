/** Who asserted what and when: the log of entries, and the causes of one verdict. */
@NullMarked
package dev.sillok.audit;

import org.jspecify.annotations.NullMarked;
