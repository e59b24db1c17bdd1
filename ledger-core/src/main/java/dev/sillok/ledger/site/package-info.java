/** Where a ledger is kept, before and apart from its being open. */
@NullMarked
package dev.sillok.ledger.site;

import org.jspecify.annotations.NullMarked;
