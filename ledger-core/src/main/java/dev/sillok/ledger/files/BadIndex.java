package dev.sillok.ledger.files;

/** The index is missing, stale or damaged. It is rebuilt from the log, and the user never sees this. */
final class BadIndex extends RuntimeException {
    BadIndex(String what) {
        super("the ledger's index is damaged: " + what);
    }
}
