package dev.sillok.run;

import static java.util.Objects.requireNonNull;

import dev.sillok.circuit.StopReason;
import java.util.Objects;
import java.util.function.Supplier;

/** A plug-in failed, which is an error for the claims that needed it. A failure of the ledger stops the whole run. */
final class PortFailure extends RuntimeException {
    private final StopReason reason;

    private PortFailure(StopReason reason, RuntimeException cause) {
        super(Objects.requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName()), cause);
        this.reason = reason;
    }

    static <T> T guard(StopReason reason, Supplier<T> port) {
        try {
            return port.get();
        } catch (RuntimeException e) {
            throw new PortFailure(reason, e);
        }
    }

    StopReason reason() {
        return reason;
    }

    String detail() {
        return requireNonNull(getMessage());
    }
}
