package dev.sillok.ledger;

/** Stored bytes are not what was written, or not the history that was pinned. The message names the place. */
public final class Damage extends RuntimeException {
    public Damage(String message) {
        super(message);
    }

    public Damage(String message, Throwable cause) {
        super(message, cause);
    }
}
