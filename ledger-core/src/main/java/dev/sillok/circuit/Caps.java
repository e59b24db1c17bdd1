package dev.sillok.circuit;

import dev.sillok.ledger.Refusal;

/** What a whole run may spend on a language model. No call starts once either is reached. */
public record Caps(int calls, long tokens) {
    public static final Caps NONE = new Caps(Integer.MAX_VALUE, Long.MAX_VALUE);

    public Caps {
        if (calls < 1 || tokens < 1) {
            throw new Refusal("a cap on model calls or tokens must be 1 or more");
        }
    }
}
