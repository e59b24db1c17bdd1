/**
 * The loop for one claim: plan, retrieve, weigh, criticise, then decide or open gaps. Deciding is pure; the outside
 * world comes in through three ports, {@link dev.sillok.circuit.Decomposer}, {@link dev.sillok.circuit.Retriever} and
 * {@link dev.sillok.circuit.Judge}, none of which sees the ledger.
 */
@NullMarked
package dev.sillok.circuit;

import org.jspecify.annotations.NullMarked;
