package dev.sillok.circuit;

import java.util.List;

/** A model gave no answer that can be used. The attempts are recorded all the same. */
public final class CallFailure extends RuntimeException {
    private final List<Call> calls;

    /** @param message in Sillok's own words: a server's may hold a key */
    public CallFailure(String message, List<Call> calls) {
        super(message);
        this.calls = List.copyOf(calls);
    }

    public List<Call> calls() {
        return calls;
    }
}
