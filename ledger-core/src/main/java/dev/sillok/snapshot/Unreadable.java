package dev.sillok.snapshot;

import dev.sillok.ledger.Words;

/** Why a source has no text. Such a source is recorded, and is never evidence. */
public record Unreadable(State state, String detail) {
    public static final Unreadable EMPTY = new Unreadable(State.EMPTY, "it holds no text");

    public enum State {
        /** A bot check, or a server that turns the reader away. */
        BLOCKED,
        /** A subscription, log-in or consent wall stands in the article's place. */
        PAYWALLED,
        /** It is gone, even if a page that says so came in its place. */
        MISSING,
        /** Its pages have no usable text layer. */
        SCANNED,
        ENCRYPTED,
        CORRUPT,
        OVERSIZED,
        EMPTY,
        /** Its format or encoding is not one that is read. */
        UNSUPPORTED,
        TIMED_OUT,
        /** Its server or its file could not be opened. */
        UNREACHABLE,
        /** Its address is not public, or its path leads out of its folder. */
        REFUSED,
        /** It was not fetched. */
        OFFLINE,
        /** Its text was redacted from this ledger, and may not come back. */
        REDACTED
    }

    @Override
    public String toString() {
        return Words.of(state) + ": " + detail;
    }
}
