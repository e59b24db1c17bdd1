package dev.sillok.ledger;

/** What an actor may do. Each event type names the roles that may sign it. */
public enum Role {
    /** Keeps the ledger: enrols actors, forks and redacts. Never a subject. */
    OPERATOR,
    /** Takes snapshots, admits and decomposes them, closes runs and issues reports. */
    RECORDER,
    /** Weighs evidence and gives verdicts. */
    CRITIC,
    /** Decides what only a person should, and may comment on a run. */
    REVIEWER,
    /** Is checked. Submits claims and responds to verdicts. */
    SUBJECT,
    /** Reads and verifies, and signs nothing but a change of its own key. */
    AUDITOR
}
