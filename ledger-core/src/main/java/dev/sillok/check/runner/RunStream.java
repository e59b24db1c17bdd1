package dev.sillok.check.runner;

import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.axon.Aggregates;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.Streams;
import dev.sillok.record.redaction.Redactions;
import dev.sillok.record.redaction.Storable;
import dev.sillok.run.RunCommand;
import dev.sillok.run.RunState;
import java.util.Set;
import java.util.function.Function;

/** Reads and writes one run's own stream, which holds all but its cases. */
public record RunStream(Ledger ledger, Aggregates aggregates, String run) {
    public RunState state() {
        return ledger.load(RunState.KIND, Streams.RUN.stream(run));
    }

    public RunState send(RunCommand command, Acting acting) {
        return aggregates.send(RunState.KIND, Streams.RUN.stream(run), command, acting);
    }

    /**
     * For a command that stores a user's text, and is told what must not come back into the ledger. It is decided under
     * the store's lock, so that no redaction comes between looking and storing.
     */
    public RunState sendUnlessRedacted(Function<Storable, RunCommand> command, Acting acting) {
        return ledger.store().exclusively(() -> send(command.apply(new Storable(ledger)), acting));
    }

    Set<Hash> redacted() {
        return Redactions.in(ledger);
    }
}
