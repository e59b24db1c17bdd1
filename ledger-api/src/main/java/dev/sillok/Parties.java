package dev.sillok;

import dev.sillok.ledger.Acting;

/** Who submits a run, and whose case it is. */
record Parties(Acting submitter, String subject) {
    /** The same, with the entry at this position as the cause of what is submitted. */
    Parties because(long position) {
        return new Parties(submitter.because(position), subject);
    }
}
