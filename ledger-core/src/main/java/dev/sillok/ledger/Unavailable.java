package dev.sillok.ledger;

/** The store is out of reach for now. Nothing is wrong with the ledger or the request, so a later try may work. */
public final class Unavailable extends RuntimeException {
    public Unavailable(String message) {
        super(message);
    }

    public Unavailable(String message, Throwable cause) {
        super(message, cause);
    }
}
