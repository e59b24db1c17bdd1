package dev.sillok;

import dev.sillok.app.check.Checks;
import dev.sillok.app.coherence.CoherenceRuns;
import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.app.runs.Parties;
import dev.sillok.app.runs.RunReader;
import dev.sillok.app.runs.RunWriter;
import dev.sillok.check.runner.Cancellation;
import dev.sillok.check.runner.Signers;
import dev.sillok.record.RunEvent.RunOpened;
import dev.sillok.report.RunReport;
import dev.sillok.run.RunCommand;
import dev.sillok.run.RunState;
import java.util.function.Consumer;

/** Finishes a run of either kind, from wherever it stopped. */
record Resumption(
        PinnedLedger ledger,
        RunReader reader,
        RunWriter writer,
        Checks checks,
        CoherenceRuns coherence,
        Consumer<String> notices) {

    RunReport finish(String run) {
        RunState state = reader.state(run);
        if (state.isIssued()) {
            notices.accept("run " + run + " had already finished");
            return reader.atClose(reader.history(run));
        }
        if (state.isClosed()) {
            ledger.checkWritable();
            return writer.issue(run, writer.partiesTo(state));
        }
        if (state.isCancelled()) {
            return closeCancelled(run, state);
        }
        state.checkCurrentRules(run);
        return state.opening() instanceof RunOpened
                ? checks.resume(run, state)
                : coherence.finish(run, writer.partiesTo(state));
    }

    /** Needs no judge or other plug-in, so it closes a run of any rules. */
    private RunReport closeCancelled(String run, RunState state) {
        ledger.checkWritable();

        Parties parties = writer.partiesTo(state);
        Signers signers = writer.signers(parties);
        Cancellation.stop(writer.stream(run), state.claims(), signers.critic());
        if (state.opening().hasCurrentRules()) { // Matching a waiver to a finding is a rule too.
            writer.carryWaivers(run, parties);
        }
        writer.record(run, new RunCommand.Close(), signers.recorder());
        return writer.issue(run, parties);
    }
}
