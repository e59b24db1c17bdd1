/** The ledger in PostgreSQL: the same commits and content as in a folder, for several machines at once. */
@NullMarked
package dev.sillok.ledger.postgres;

import org.jspecify.annotations.NullMarked;
