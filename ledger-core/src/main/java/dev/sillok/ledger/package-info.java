/**
 * The record: canonical entries, signed commits, and the content that lies beside them. The format is set out in
 * {@code docs/ledger-format.md}.
 */
@NullMarked
package dev.sillok.ledger;

import org.jspecify.annotations.NullMarked;
