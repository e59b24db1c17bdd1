package dev.sillok.ledger;

/** Another writer added to a stream first. Nothing of this commit was recorded. */
public final class Conflict extends Refusal {
    public Conflict(String stream) {
        super("another process has just written to " + stream);
    }
}
