/** Where a ledger is kept, before and apart from its being open. */
@NullMarked
package dev.sillok.site;

import org.jspecify.annotations.NullMarked;
