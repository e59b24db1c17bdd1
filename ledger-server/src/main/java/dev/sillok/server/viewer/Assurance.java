package dev.sillok.server.viewer;

import dev.sillok.ledger.Words;
import dev.sillok.server.api.BackgroundVerifier;
import dev.sillok.verify.Verification;

/**
 * The state of verification, as a badge.
 *
 * @param kind the class that colours it
 */
record Assurance(String kind, String label, BackgroundVerifier.State state) {
    /** Green only if a pass has ended, and read every entry that there now is, and there was one to read. */
    static Assurance of(BackgroundVerifier.State state) {
        Verification result = state.result();
        if (result != null && (!result.ok() || state.entries() < result.entries())) {
            return new Assurance("contradicted", "Ledger does not verify", state);
        }
        if (state.running() || result == null || result.entries() == 0) {
            return new Assurance("unchecked", state.running() ? "Verifying the ledger…" : "Ledger not verified", state);
        }
        return state.entries() > result.entries()
                ? new Assurance(
                        "unchecked",
                        Words.count(state.entries() - result.entries(), "newer entry") + " not verified",
                        state)
                : new Assurance("supported", "Ledger verified", state);
    }
}
