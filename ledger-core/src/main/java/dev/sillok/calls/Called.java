package dev.sillok.calls;

/** An event that records a call. */
public interface Called {
    Call call();
}
