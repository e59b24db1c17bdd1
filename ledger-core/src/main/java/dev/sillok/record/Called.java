package dev.sillok.record;

import dev.sillok.circuit.Call;

/** An event that records a call. */
public interface Called {
    Call call();
}
