/**
 * The ledger as Axon sees it: a storage engine, aggregates that take commands, and handlers that take events.
 *
 * <p>Axon's parts are put together by hand. Its configurer would start an update checker that calls home, and would
 * log a failed handler and carry on.
 */
@NullMarked
package dev.sillok.ledger.axon;

import org.jspecify.annotations.NullMarked;
