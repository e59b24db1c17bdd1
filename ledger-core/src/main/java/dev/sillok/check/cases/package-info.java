/**
 * The case of one claim: plan, retrieve, weigh, criticise, then decide or open gaps. {@link dev.sillok.check.cases.CaseLoop}
 * works out each step and turns the ports' answers into commands, and {@link dev.sillok.check.cases.CaseState} decides their
 * events. Nothing here holds the ledger or starts a thread.
 */
@NullMarked
package dev.sillok.check.cases;

import org.jspecify.annotations.NullMarked;
