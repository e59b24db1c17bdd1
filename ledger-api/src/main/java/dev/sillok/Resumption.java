package dev.sillok;

import dev.sillok.check.runner.Cancellation;
import dev.sillok.check.runner.Signers;
import dev.sillok.record.RunEvent.RunOpened;
import dev.sillok.report.RunReport;
import dev.sillok.run.RunCommand;
import dev.sillok.run.RunState;

/** Takes a run of either kind from wherever it stands to its report. */
final class Resumption {
    private Resumption() {}

    static RunReport finish(Session session, Judges judges, String run) {
        RunState state = session.reader().state(run);
        if (state.isIssued()) {
            session.notice("run " + run + " had already finished");
            return session.reader().atClose(session.reader().history(run));
        }
        if (state.isClosed()) {
            session.checkWritable();
            return session.writer().issue(run, session.writer().partiesTo(state));
        }
        if (state.isCancelled()) {
            return closeCancelled(session, run, state);
        }
        state.checkCurrentRules(run);
        return state.opening() instanceof RunOpened
                ? new Checks(session, judges).resume(run, state)
                : new Coherence(session, judges).finish(run, session.writer().partiesTo(state));
    }

    /** Needs no judge or other plug-in, so it closes a run of any rules. */
    private static RunReport closeCancelled(Session session, String run, RunState state) {
        session.checkWritable();
        RunWriter writer = session.writer();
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
