package dev.sillok.ledger;

/** Bad input, or an act that is not allowed. The message is written for the user, and nothing was recorded. */
public class Refusal extends RuntimeException {
    public Refusal(String message) {
        super(message);
    }

    public Refusal(String message, Throwable cause) {
        super(message, cause);
    }
}
