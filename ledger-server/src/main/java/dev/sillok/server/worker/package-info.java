/** Workers: processes that share the open claims of a ledger in PostgreSQL, through Axon's pooled streaming processor. */
@NullMarked
package dev.sillok.server.worker;

import org.jspecify.annotations.NullMarked;
