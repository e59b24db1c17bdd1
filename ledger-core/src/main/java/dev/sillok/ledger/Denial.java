package dev.sillok.ledger;

/** An act or a look that is not allowed to this actor, though it might be to another. */
public final class Denial extends Refusal {
    public Denial(String message) {
        super(message);
    }
}
