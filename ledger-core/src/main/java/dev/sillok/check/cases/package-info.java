/**
 * The case of one claim: plan, retrieve, weigh, criticise, then decide or open gaps. {@link dev.sillok.check.cases.CaseLoop}
 * asks the ports and makes a command of their answer, and {@link dev.sillok.check.cases.CaseState} decides its events. Nothing
 * here holds the ledger or starts a thread.
 */
@NullMarked
package dev.sillok.check.cases;

import org.jspecify.annotations.NullMarked;
