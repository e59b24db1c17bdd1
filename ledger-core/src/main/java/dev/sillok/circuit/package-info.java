/**
 * The circuit's vocabulary: the ports that a plug-in implements ({@link dev.sillok.circuit.Judge}, {@link
 * dev.sillok.circuit.Retriever}, {@link dev.sillok.circuit.Decomposer} and {@link dev.sillok.circuit.Provider}), the
 * verdicts, and the events of a claim's case. No port sees the ledger.
 */
@NullMarked
package dev.sillok.circuit;

import org.jspecify.annotations.NullMarked;
