package dev.sillok;

import dev.sillok.record.RunEvent.RunOpened;
import dev.sillok.report.RunReport;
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
        return state.opening() instanceof RunOpened
                ? new Checks(session, judges).resume(run, state)
                : new Coherence(session, judges).finish(run, session.writer().partiesTo(state));
    }
}
