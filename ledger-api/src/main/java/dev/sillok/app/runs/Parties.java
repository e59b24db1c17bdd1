package dev.sillok.app.runs;

import dev.sillok.ledger.Acting;

/** Who submits a run, and whose claims it checks. */
public record Parties(Acting submitter, String subject) {
    /** The same, with the entry at this position as the cause of what is submitted. */
    public Parties because(long position) {
        return new Parties(submitter.because(position), subject);
    }
}
