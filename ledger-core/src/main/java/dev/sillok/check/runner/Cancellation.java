package dev.sillok.check.runner;

import dev.sillok.check.cases.CaseCommand.FailCase;
import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Decider;
import dev.sillok.ledger.Kind;
import dev.sillok.ledger.Store;
import dev.sillok.ledger.Text;
import dev.sillok.record.CaseEvent;
import dev.sillok.record.CaseEvent.CaseStopped;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.StopReason;
import dev.sillok.record.Streams;
import java.util.List;

/** Stops the cases of a cancelled run. It needs no plug-in and applies no rule, so it serves a run of any release. */
public final class Cancellation {
    static final FailCase STOP = new FailCase(StopReason.CANCELLED, "the run was cancelled");

    /** A case read only for whether it has stopped, as its other events may follow other rules, or be redacted. */
    private static final class AnyCase implements Decider<FailCase, CaseEvent> {
        static final Kind<FailCase, CaseEvent, AnyCase> KIND = new Kind<>(Streams.CASE, AnyCase::new);

        private boolean stopped;

        @Override
        public List<CaseEvent> decide(FailCase stop) {
            return stopped ? List.of() : List.of(new CaseStopped(stop.reason(), Text.of(stop.error())));
        }

        @Override
        public void evolve(CaseEvent event) {
            stopped |= event instanceof CaseStopped;
        }
    }

    private Cancellation() {}

    /** Stops the cases of these claims, except those that have stopped. */
    public static void stop(RunStream run, List<ClaimSubmitted> claims, Acting critic) {
        Store store = run.ledger().store();
        long opened = store.commits(Streams.RUN.stream(run.run())).get(0).position();
        for (ClaimSubmitted claim : claims) {
            String stream = Streams.CASE.stream(run.run(), claim.claim());
            // A case's first commit is caused by its claim, and the claims follow the run's opening.
            store.exclusively(() -> run.aggregates()
                    .send(
                            AnyCase.KIND,
                            stream,
                            STOP,
                            store.end(stream).isEmpty() ? critic.because(opened + 1 + claim.claim()) : critic));
        }
    }
}
