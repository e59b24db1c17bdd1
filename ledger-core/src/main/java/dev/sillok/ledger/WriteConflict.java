package dev.sillok.ledger;

/** Another writer added to a stream first. Nothing of this commit was recorded. */
public final class WriteConflict extends Refusal {
    public WriteConflict(String stream) {
        super("another process has just written to " + stream);
    }
}
