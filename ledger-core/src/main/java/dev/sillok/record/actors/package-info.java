/** Who may sign: the roster of actors with their keys and roles, and the identity of the ledger itself. */
@NullMarked
package dev.sillok.record.actors;

import org.jspecify.annotations.NullMarked;
