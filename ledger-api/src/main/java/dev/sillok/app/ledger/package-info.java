/** The open ledger with its pin, and the actor who signs. */
@NullMarked
package dev.sillok.app.ledger;

import org.jspecify.annotations.NullMarked;
