/**
 * The record: canonical entries, signed commits, and the content that lies beside them, as {@code docs/ledger-format.md}
 * sets them out. It knows no type of event and no place to keep them: those plug in as a {@link Kind} and a {@link Store}.
 *
 * <p>As every package depends on this one, it also holds what they all share: the failures that a user sees, and how
 * values are spelt.
 */
@NullMarked
package dev.sillok.ledger;

import org.jspecify.annotations.NullMarked;
