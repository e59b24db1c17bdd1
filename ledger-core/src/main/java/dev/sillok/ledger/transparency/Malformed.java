package dev.sillok.ledger.transparency;

/** Text that breaks the syntax of its format, or a limit on its size. The message is safe to print. */
public final class Malformed extends RuntimeException {
    Malformed(String message) {
        super(message);
    }
}
