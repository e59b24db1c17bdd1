package dev.sillok.check.cases;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sillok.check.cases.CaseCommand.FailCase;
import dev.sillok.circuit.Call;
import dev.sillok.circuit.CallFailure;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Unavailable;
import dev.sillok.record.StopReason;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A plug-in failed, which is an error for the claims that needed it. A failure of the ledger stops the whole run. */
public final class PortFailure extends RuntimeException {
    private final StopReason reason;
    private final boolean rejected;
    private final List<Call> calls;

    PortFailure(StopReason reason, String error, boolean rejected, List<Call> calls) {
        super(error);
        this.reason = reason;
        this.rejected = rejected;
        this.calls = calls;
    }

    /** What a port proposes, once it has passed its check. */
    public static <T> T ask(StopReason reason, Supplier<T> port, Consumer<T> check) {
        T proposal = guard(reason, false, List.of(), port);
        return guard(reason, true, List.of(), () -> {
            check.accept(proposal);
            return proposal;
        });
    }

    static <T> T guard(StopReason reason, boolean arrived, List<Call> calls, Supplier<T> work) {
        try {
            return work.get();
        } catch (Damage | Unavailable e) {
            throw e;
        } catch (CallFailure e) {
            boolean rejected = e.calls().stream().anyMatch(call -> call.outcome() == Call.Outcome.REJECTED);
            throw new PortFailure(reason, requireNonNull(e.getMessage()), rejected, e.calls());
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            throw new PortFailure(reason, requireNonNullElse(e.getMessage(), e.toString()), arrived, calls);
        }
    }

    public CaseCommand stop() {
        return new FailCase(reason, requireNonNull(getMessage()), rejected, calls);
    }
}
